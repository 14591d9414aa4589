package scenarios

import (
	"embed"
	"io/fs"
)

//go:embed */*.yaml
var examples embed.FS

// Examples returns the built-in scenario files, as FOLDER/NAME.yaml with a
// folder for each game. No two have the same NAME.
func Examples() fs.FS { return examples }
