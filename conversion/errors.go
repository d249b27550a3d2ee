package conversion

import (
	"fmt"
	"strings"

	"github.com/kubeskew/skew/internal/jsontree"
)

// namePackage starts a constructor's error with the name of the package. Defer it.
func namePackage(err *error) {
	if *err != nil {
		*err = fmt.Errorf("conversion: %w", *err)
	}
}

// describe names an object in an error.
func describe(obj *jsontree.Value) string {
	metadata := obj.Get("metadata")
	name := metadata.Get("name").Text()
	if namespace := metadata.Get("namespace").Text(); namespace != "" {
		name = namespace + "/" + name
	}
	return strings.TrimSpace(fmt.Sprintf("%.64s %.320q", obj.Get("kind").Text(), name))
}

// brief shortens a long error, as one is that quotes a large value or key.
func brief(err error) error {
	const keep = 400 // bytes at each end
	text := err.Error()
	if len(text) <= 3*keep {
		return err
	}
	return briefError{err, strings.ToValidUTF8(text[:keep]+" … "+text[len(text)-keep:], "")}
}

type briefError struct {
	cause error
	text  string
}

func (e briefError) Error() string { return e.text }
func (e briefError) Unwrap() error { return e.cause }
