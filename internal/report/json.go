package report

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"unicode"

	"fightsim/internal/output"
)

// Format is the version of every JSON result.
const Format = 1

// WriteJSON writes a value as indented JSON that is safe to show on a terminal.
func WriteJSON(w io.Writer, value any) error {
	data, err := MarshalJSON(value, "")
	if err != nil {
		return err
	}
	_, err = w.Write(append(data, '\n'))
	return err
}

// MarshalJSON is [WriteJSON] for a part of a result that is written piece by
// piece. Every line but the first starts with prefix.
func MarshalJSON(value any, prefix string) ([]byte, error) {
	var encoded bytes.Buffer
	encoder := newEncoder(&encoded)
	encoder.SetIndent(prefix, "  ")
	if err := encoder.Encode(value); err != nil {
		return nil, err
	}
	// The encoder leaves delete, the 8-bit controls and the marks of direction as they are.
	rest := bytes.TrimSpace(encoded.Bytes())
	safe := make([]byte, 0, len(rest)+1)
	for _, r := range string(rest) {
		if r >= unicode.MaxASCII && output.Steers(r) {
			safe = fmt.Appendf(safe, `\u%04x`, r)
		} else {
			safe = append(safe, string(r)...)
		}
	}
	return safe, nil
}

func newEncoder(w io.Writer) *json.Encoder {
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false) // so that slain>=3 reads as typed
	return encoder
}

// An Object is a JSON object that keeps the order of its fields.
type Object []Field

// A Field is one name and value of an [Object].
type Field struct {
	Name  string
	Value any
}

// Add appends a field.
func (o *Object) Add(name string, value any) { *o = append(*o, Field{name, value}) }

// MarshalJSON implements [json.Marshaler].
func (o Object) MarshalJSON() ([]byte, error) {
	data := bytes.NewBufferString("{")
	encoder := newEncoder(data)
	for i, field := range o {
		if i > 0 {
			data.WriteByte(',')
		}
		if err := encoder.Encode(field.Name); err != nil {
			return nil, err
		}
		data.WriteByte(':')
		if err := encoder.Encode(field.Value); err != nil {
			return nil, err
		}
	}
	return append(data.Bytes(), '}'), nil
}
