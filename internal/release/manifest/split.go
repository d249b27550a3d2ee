package manifest

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"regexp"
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
	// template is the file of a chart that the current section came from, if Helm wrote it.
	template string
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

// split returns the documents of a file that are not empty. A file that is too long is one that cannot be parsed.
func split(name string, data []byte) []value {
	if len(data) > MaxBytes {
		return []value{{source: Source{File: name}, err: errTooLong(name)}}
	}
	s := splitter{name: name, spare: maxAliasBytes}
	for section, badSeparator := range sections(Text(data)) {
		s.section(section)
		if badSeparator && s.broken < maxBroken {
			s.fail(section.line+newlines(section.text), errors.New(`only a comment may follow "---"; start the document on the next line`))
		}
		if s.broken >= maxBroken {
			break
		}
	}
	return s.values
}

// preamble matches what may come before a document: markers, comments and blank lines.
var preamble = regexp.MustCompile(`^(?:(?:---|\.\.\.|%YAML [\d.]+)?[ \t]*(?:#[^\r\n]*)?[\r\n]|\x{feff})*`)

// source names the next document, which starts at the given line.
func (s *splitter) source(line int) Source {
	if s.origin != (Source{}) {
		return s.origin
	}
	return Source{File: s.name, Document: len(s.values) + 1, Line: line, Template: s.template}
}

// section reads the text between two separators.
func (s *splitter) section(section piece) {
	skipped := preamble.Find(section.text)
	s.origin, s.template = origin(skipped), templateOf(skipped, s.template)
	switch text, line := section.text[len(skipped):], section.line+newlines(skipped); {
	case len(text) == 0:
	case bytes.HasPrefix(text, []byte("```")):
		s.fail(line, errors.New("this is a Markdown code fence; remove the ``` lines"))
	case bytes.HasPrefix(text, []byte("//")):
		s.fail(line, errors.New("neither YAML nor JSON has // comments; remove it"))
	default:
		s.documents(text, line)
	}
}

// documents reads JSON values, or one YAML document. Both can start with a brace,
// so JSON is tried first.
func (s *splitter) documents(text []byte, line int) {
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
