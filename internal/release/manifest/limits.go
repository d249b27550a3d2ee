package manifest

import (
	"bytes"
	"errors"
	"fmt"
	"io"
)

const (
	// MaxBytes bounds one file or stream. A dump of 20,000 HTTPRoutes with their
	// managedFields is a quarter of it.
	MaxBytes = 256 << 20
	// maxValues bounds one object, since a parser spends hundreds of bytes on each
	// value. It is more than the 1.5 MiB that etcd stores can hold.
	maxValues = 1_000_000
)

var errTooDense = fmt.Errorf("one object holds more than %d values, which no API server stores: leave it out", maxValues)

func errTooLong(name string) error {
	return fmt.Errorf("%s: longer than %d MiB: check it in parts, such as one kind or one namespace at a time", name, MaxBytes>>20)
}

// ReadAll returns all that r holds, or an error as soon as that is more than MaxBytes.
func ReadAll(name string, r io.Reader) ([]byte, error) {
	// A buffer that grows would hold several times the limit by the time it is reached.
	var chunks [][]byte
	for total := 0; total <= MaxBytes; {
		chunk := make([]byte, max(4<<10, total/4))
		n, err := io.ReadFull(r, chunk[:min(len(chunk), MaxBytes+1-total)])
		chunks, total = append(chunks, chunk[:n]), total+n
		if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
			return bytes.Join(chunks, nil), nil
		}
		if err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
	}
	return nil, errTooLong(name)
}

// tooDense reports whether YAML or JSON may hold more than maxValues. It counts
// the marks that start a value, and so needs no parser.
func tooDense(text []byte) bool {
	if len(text) <= maxValues {
		return false
	}
	marks := 0
	for _, mark := range []string{",", ":", "[", "- ", "-\n", "-\r", "? "} {
		marks += bytes.Count(text, []byte(mark))
	}
	return marks > maxValues
}
