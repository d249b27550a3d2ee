package manifest

import (
	"bufio"
	"bytes"
	"iter"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	utilyaml "k8s.io/apimachinery/pkg/util/yaml"
)

// Text returns a file as UTF-8, without its byte order mark.
func Text(data []byte) []byte {
	text, _, _ := transform.Bytes(unicode.BOMOverride(unicode.UTF8.NewDecoder()), data) // What does not decode becomes U+FFFD.
	return text
}

// piece is some lines of a file.
type piece struct {
	text []byte
	line int
}

// sections cuts text at its "---" lines, with kubectl's reader. It also reports
// whether that refuses the line which ends a section.
func sections(text []byte) iter.Seq2[piece, bool] {
	// The reader may drop a last line that does not end.
	if !bytes.HasSuffix(text, []byte("\n")) {
		text = append(text, '\n')
	}
	return func(yield func(piece, bool) bool) {
		// A dump of a cluster is one long section, which the reader would copy line by line.
		if !bytes.HasPrefix(text, []byte("---")) && !bytes.Contains(text, []byte("\n---")) {
			yield(piece{text, 1}, false)
			return
		}
		source := bytes.NewReader(text)
		buffer := bufio.NewReader(source)
		reader := utilyaml.NewYAMLReader(buffer)
		for start, line := 0, 1; start < len(text); {
			section, err := reader.Read()
			end := len(text) - source.Len() - buffer.Buffered()
			if err != nil {
				// The error repeats the line, which may hold a password, and comes without the section.
				section = text[start : bytes.LastIndexByte(text[:end-1], '\n')+1]
			}
			if !yield(piece{section, line}, err != nil) {
				return
			}
			start, line = end, line+newlines(text[start:end])
		}
	}
}

func newlines(text []byte) int { return bytes.Count(text, []byte("\n")) }
