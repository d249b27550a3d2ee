// Package peek lets the library's test packages see inside a Ratchet, a validator
// and a Converter, without adding to what those types export.
package peek

import (
	"context"

	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"sigs.k8s.io/controller-runtime/pkg/webhook/admission"

	"github.com/kubeskew/skew/internal/fieldtype"
	"github.com/kubeskew/skew/internal/jsontree"
)

// Window is embedded, under an unexported name, in a type that shows a T.
type Window[T any] struct{ view T }

// NewWindow returns a Window on view.
func NewWindow[T any](view T) Window[T] { return Window[T]{view} }

func (w Window[T]) look() T { return w.view }

// Into returns what the Window embedded in owner shows.
func Into[T any](owner interface{ look() T }) T { return owner.look() }

// IntoAny is Into for an owner that may have no Window.
func IntoAny[T any](owner any) (view T, ok bool) {
	window, ok := owner.(interface{ look() T })
	if ok {
		view = window.look()
	}
	return view, ok
}

// Ratchet is the inside of a defaulting.Ratchet.
type Ratchet struct {
	// Kind may lack a group and a version.
	Kind  schema.GroupVersionKind
	Shape *fieldtype.Shape
	// Default is the user's function.
	Default func(context.Context, runtime.Object) error
	// Unratcheted are the paths that Default may change on any update.
	Unratcheted []jsontree.Path
	// AlwaysCarried are the paths that no update can remove.
	AlwaysCarried []jsontree.Path
	CreateOnly    bool
}

// Validator is the inside of a handler that defaulting.NewValidator has made.
type Validator struct {
	// Kind may lack a group and a version.
	Kind  schema.GroupVersionKind
	Shape *fieldtype.Shape
	// Ratchet is that of WithDefaults, or nil.
	Ratchet admission.Handler
	// Call runs the user's validator and nothing else. obj is nil for a delete, and
	// stored for a create.
	Call func(ctx context.Context, obj, stored *jsontree.Value) (admission.Warnings, error)
}

// Converter is the inside of a conversion.Converter.
type Converter struct {
	Kind schema.GroupKind
	// Versions start with the one that every conversion passes through.
	Versions []Version
	// Call is the user's conversion between Go types, if there is one.
	Call func(ctx context.Context, src, dst runtime.Object) error
	// IsKept is false for a path of a version that DoNotKeep names.
	IsKept func(version string, path jsontree.Path) bool
}

// Version is one version of a Converter.
type Version struct {
	Name string
	// Shape comes from the CRD if there is one. GoShape is nil without a Go type.
	Shape, GoShape *fieldtype.Shape
}
