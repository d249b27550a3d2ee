// Package clients writes to an API server, real or in memory, in each of the ways
// that kubectl and controllers do. The laws and the library's own tests use it.
package clients

import (
	"fmt"
	"slices"
	"strings"

	"github.com/kubeskew/skew/internal/jsontree"
)

// Verb is a way to write an object.
type Verb string

// These verbs send a manifest.
const (
	Create          Verb = "create"
	Replace         Verb = "replace"
	ClientSideApply Verb = "client-side-apply"
	Apply           Verb = "apply" // on the server's side
	ForceApply      Verb = "force-apply"
)

// These verbs edit the stored object.
const (
	// Patch sends a merge patch, as kubectl edit does.
	Patch Verb = "patch"
	// Update sends the whole object back through its Go type, as a controller does.
	Update Verb = "update"
)

// Delete asks for the object's deletion. Its answer is an empty object once that is gone.
const Delete Verb = "delete"

// Write is one request.
type Write struct {
	Verb Verb
	// Manager is the field manager. ClientSideApply always has kubectl's.
	Manager string
	// Manifest is set for the verbs that send one, and Edits for the others.
	Manifest *jsontree.Value
	Edits    []Edit
}

// Edit sets the value at a path, or removes it if Value is nil.
type Edit struct {
	Path  jsontree.Path
	Value *jsontree.Value
	// Reverse reverses the list at the path instead.
	Reverse bool
}

// Apply returns obj with the edit made.
func (e Edit) Apply(obj *jsontree.Value) *jsontree.Value {
	if !e.Reverse {
		return obj.WithAt(e.Path, e.Value)
	}
	items := slices.Clone(obj.At(e.Path).Items())
	if len(items) == 0 {
		return obj
	}
	slices.Reverse(items)
	return obj.WithAt(e.Path, jsontree.NewList(items))
}

func (e Edit) String() string {
	switch {
	case e.Reverse:
		return fmt.Sprint("reverse ", e.Path)
	case e.Value == nil:
		return fmt.Sprint("remove ", e.Path)
	default:
		return fmt.Sprint("set ", e.Path, " to ", e.Value)
	}
}

// String returns the write on one line.
func (w Write) String() string {
	var parts []string
	if w.Manifest != nil {
		parts = append(parts, w.Manifest.String())
	}
	for _, e := range w.Edits {
		parts = append(parts, e.String())
	}
	return fmt.Sprintf("%s as %s: %s", w.Verb, w.manager(), strings.Join(parts, ", "))
}

func (w Write) manager() string {
	if w.Verb == ClientSideApply {
		return "kubectl-client-side-apply"
	}
	return w.Manager
}

func (w Write) edited(obj *jsontree.Value) *jsontree.Value {
	for _, e := range w.Edits {
		obj = e.Apply(obj)
	}
	return obj
}
