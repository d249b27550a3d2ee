package manifest

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// A value is one document as JSON, with its place for messages.
type value struct {
	json   []byte
	source Source
	// err is set, in place of json, for a document that cannot be parsed.
	err error
}

// A splitter gathers the documents of one file.
type splitter struct {
	name   string
	values []value
	// spare is how many more bytes aliases may add, over the whole file.
	spare int
	// origin is where the current section came from, if Join wrote it.
	origin Source
	// broken counts the documents that cannot be parsed.
	broken int
}

// maxBroken is how many of a file's documents are named before the rest is given up.
const maxBroken = 20

func (s *splitter) fail(line int, err error) {
	s.failWith(line, fmt.Errorf("%s: %w", s.source(line), err))
}

func (s *splitter) failWith(line int, err error) {
	if s.broken++; s.broken == maxBroken {
		err = fmt.Errorf("%w; the rest of the file was not read", err)
	}
	s.values = append(s.values, value{source: s.source(line), err: err})
}

// Text returns a file as UTF-8, without its byte order mark.
func Text(data []byte) []byte {
	text, _, _ := transform.Bytes(unicode.BOMOverride(unicode.UTF8.NewDecoder()), data) // What does not decode becomes U+FFFD.
	return text
}

// split returns the documents of a file that are not empty. An error is about the file as a whole.
func split(name string, data []byte) ([]value, error) {
	if len(data) > MaxBytes {
		return nil, errTooLong(name)
	}
	text := Text(data)
	if i := bytes.IndexByte(text, 0); i >= 0 {
		return nil, fmt.Errorf("%s: line %d: a NUL byte: save the file as UTF-8, or as UTF-16 with a byte order mark", name, 1+newlines(text[:i]))
	}
	if line, found := loneCarriageReturn(text); found && !json.Valid(text) {
		return nil, fmt.Errorf("%s: line %d: a line ends in a carriage return (CR) alone: save the file with LF or CRLF line endings", name, line)
	}

	s := splitter{name: name, spare: maxAliasBytes}
	// The current section starts at its first line of content; firstLine is 0
	// until there is one.
	var start, firstLine, offset, number int
	for line := range bytes.Lines(text) {
		number++
		// Files that were joined with cat each bring their byte order mark.
		content := bytes.TrimPrefix(line, []byte("\ufeff"))
		rest, separator := bytes.CutPrefix(content, []byte("---"))
		switch {
		case separator:
			if firstLine != 0 {
				s.section(text[start:offset], firstLine)
			}
			s.origin = origin(rest)
			if !isBlank(rest) {
				s.fail(number, errors.New(`only a comment may follow "---"; start the document on the next line`))
			}
			firstLine = 0
		case firstLine == 0 && bytes.HasPrefix(content, []byte("```")):
			s.fail(number, errors.New("this is a Markdown code fence; remove the ``` lines"))
		case firstLine == 0 && bytes.HasPrefix(content, []byte("//")):
			s.fail(number, errors.New("neither YAML nor JSON has // comments; remove it"))
		case firstLine == 0 && !isPreamble(content):
			start, firstLine = offset+len(line)-len(content), number
		}
		offset += len(line)
		if s.broken >= maxBroken {
			return s.values, nil
		}
	}
	if firstLine != 0 {
		// kubectl ends the last line too, which shows if a block scalar ends there.
		if !bytes.HasSuffix(text, []byte("\n")) {
			text = append(text, '\n')
		}
		s.section(text[start:], firstLine)
	}
	return s.values, nil
}

// source names the next document, which starts at the given line.
func (s *splitter) source(line int) Source {
	if s.origin != (Source{}) {
		return s.origin
	}
	return Source{File: s.name, Document: len(s.values) + 1, Line: line}
}

// section reads the text between two separators: JSON values, or one YAML
// document. Both can start with a brace, so JSON is tried first.
func (s *splitter) section(text []byte, line int) {
	before := len(s.values)
	var jsonErr error
	if first := bytes.TrimSpace(text); len(first) > 0 && (first[0] == '{' || first[0] == '[') {
		if jsonErr = s.jsonValues(text, line); jsonErr == nil {
			return
		}
		if len(s.values) == before && !bytes.HasPrefix(bytes.TrimSpace(first[1:]), []byte(`"`)) {
			jsonErr = nil // It was meant as YAML, whose error says more.
		}
		s.values = s.values[:before]
	}
	data, err := s.yaml(piece{text, line})
	switch {
	case err == nil:
		s.values = append(s.values, value{json: data, source: s.source(line)})
	case jsonErr != nil:
		s.failWith(line, jsonErr)
	default:
		s.fail(line, err)
	}
}

func (s *splitter) yaml(doc piece) ([]byte, error) {
	if len(doc.text) >= longYAML {
		if data, ok, err := longListToJSON(doc, &s.spare); ok {
			return data, err
		}
	}
	return yamlToJSON(doc.text, doc.line, &s.spare)
}

func (s *splitter) jsonValues(text []byte, line int) error {
	dec := json.NewDecoder(bytes.NewReader(text))
	for counted := 0; ; {
		start := len(text) - len(bytes.TrimLeft(text[dec.InputOffset():], " \t\r\n"))
		line += newlines(text[counted:start])
		counted = start

		var data json.RawMessage
		err := dec.Decode(&data)
		if errors.Is(err, io.EOF) {
			return nil
		}
		if err != nil {
			return fmt.Errorf("%s: line %d: invalid JSON: %w", s.source(line), line+jsonErrorLine(text[start:]), err)
		}
		s.values = append(s.values, value{json: data, source: s.source(line)})
	}
}

// jsonErrorLine counts the lines before the first fault in text. A Decoder's
// own offsets leave out the blanks between values, so it parses text again.
func jsonErrorLine(text []byte) int {
	text = bytes.TrimRight(text, "\n")
	var syntax *json.SyntaxError
	if errors.As(json.Unmarshal(text, new(json.RawMessage)), &syntax) && syntax.Offset > 0 {
		text = text[:min(int(syntax.Offset)-1, len(text))]
	}
	return newlines(text)
}

// loneCarriageReturn finds a CR that has more text after it on its line. YAML
// breaks the line there and kubectl's document splitter does not, so a comment
// or a "---" before it would swallow what follows.
func loneCarriageReturn(text []byte) (number int, found bool) {
	for line := range bytes.Lines(text) {
		number++
		if bytes.IndexByte(bytes.TrimRight(line, " \t\r\n"), '\r') >= 0 {
			return number, true
		}
	}
	return 0, false
}

func newlines(text []byte) int { return bytes.Count(text, []byte("\n")) }

// isBlank reports whether a line holds at most a comment.
func isBlank(line []byte) bool {
	line = bytes.TrimSpace(line)
	return len(line) == 0 || line[0] == '#'
}

// isPreamble reports whether a line can come before a document without being
// part of it.
func isPreamble(line []byte) bool {
	rest, _ := bytes.CutPrefix(line, []byte("..."))
	return isBlank(rest) || bytes.HasPrefix(line, []byte("%YAML "))
}
