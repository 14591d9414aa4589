package tree

import (
	"github.com/goccy/go-yaml/lexer"
	"github.com/goccy/go-yaml/token"
)

func (r *yamlReader) tokenize(text string) (token.Tokens, error) {
	tokens := lexer.Tokenize(text)
	depth := 0
	for _, t := range tokens {
		switch t.Type {
		case token.SequenceStartType, token.MappingStartType:
			if depth++; depth > MaxDepth {
				return nil, tooDeep(r.place(t))
			}
		case token.SequenceEndType, token.MappingEndType:
			depth--
		}
	}
	return tokens, nil
}
