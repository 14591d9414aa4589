package trial

import (
	"strconv"

	"fightsim/scenarios"
)

// EntryName is what a story calls entry i of a side's entries: its own name, or
// else its side's role, as in "Attacker" or "Defender 2".
func EntryName(role string, entry scenarios.Entry, i, entries int) string {
	switch {
	case entry.Name != "":
		return entry.Name
	case entries == 1:
		return role
	}
	return role + " " + strconv.Itoa(i+1)
}

// ModelName is what a story calls model i of an entry's models, as in "Imps #2".
func ModelName(entry string, i, models int) string {
	if models == 1 {
		return entry
	}
	return entry + " #" + strconv.Itoa(i+1)
}
