package conversion

import (
	"context"
	"fmt"
	"reflect"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/apimachinery/pkg/runtime"
	utiljson "k8s.io/apimachinery/pkg/util/json"

	"github.com/kubeskew/skew/internal/fieldtype"
	"github.com/kubeskew/skew/internal/jsontree"
)

// An Option configures [FromCRD] or [FromScheme].
type Option func(*options)

type options struct {
	hub     string
	moves   []moveOption
	crd     *apiextensionsv1.CustomResourceDefinition
	hasCRD  bool
	convert convertFunc

	notKept  []notKeptOption
	imported []string
}

func collect(opts []Option) options {
	var o options
	for _, opt := range opts {
		if opt != nil {
			opt(&o)
		}
	}
	return o
}

type moveOption struct {
	version, path, hubPath string
	// For MoveFunc: the functions, and the shapes of their Go types.
	up, down        valueFunc
	shape, hubShape *fieldtype.Shape
}

type valueFunc func(*jsontree.Value) (*jsontree.Value, error)

// Hub names the version that moves lead to and that routed handlers are
// written for. The default is the storage version under [FromCRD], and the Hub
// type's under [FromScheme]. Naming it lets the storage version change while
// moves and handlers stay as they are.
func Hub(version string) Option {
	return func(o *options) { o.hub = version }
}

// Move tells [FromCRD] that the field at path in version is the one at hubPath
// in the hub. The field can be a whole block or list. [*] stands for each item
// of a list or value of a map, and both paths must have as many:
//
//	Move("v1", "spec.ports[*].num", "spec.ports[*].port")
func Move(version, path, hubPath string) Option {
	return func(o *options) {
		o.moves = append(o.moves, moveOption{version: version, path: path, hubPath: hubPath})
	}
}

// MoveFunc is [Move] for a value that changes on the way, such as seconds that
// become a duration. The two paths may be the same. A and B are any types that
// encoding/json can make of the values.
//
// The functions need not be exact inverses: what they round off is kept. They
// are not called for an absent or null field. One that returns a nil pointer
// says that the other version has no such value, which is then kept too. An
// error fails the conversion. They must give the same output for the same input.
func MoveFunc[A, B any](version, path, hubPath string, toHub func(A) (B, error), fromHub func(B) (A, error)) Option {
	return func(o *options) {
		o.moves = append(o.moves, moveOption{
			version: version, path: path, hubPath: hubPath,
			up: onJSON(toHub), down: onJSON(fromHub),
			shape: fieldtype.FromType(reflect.TypeFor[A]()), hubShape: fieldtype.FromType(reflect.TypeFor[B]()),
		})
	}
}

func onJSON[In, Out any](fn func(In) (Out, error)) valueFunc {
	if fn == nil {
		return nil
	}
	return func(v *jsontree.Value) (*jsontree.Value, error) {
		var in In
		if err := utiljson.Unmarshal(v.JSON(), &in); err != nil {
			return nil, fmt.Errorf("cannot decode as %T: %w", in, err)
		}
		out, err := fn(in)
		if err != nil {
			return nil, err
		}
		if v, err = jsontree.From(&out); v.Kind() == jsontree.Null {
			return nil, nil
		}
		return v, err
	}
}

// WithCRD gives [FromScheme] the CRD, for what Go types do not say: list keys,
// served and stored versions, subresources and validation rules. Without it, the routes
// cannot validate the kept fields of a restored backup, and warn of that.
func WithCRD(crd *apiextensionsv1.CustomResourceDefinition) Option {
	return func(o *options) { o.crd, o.hasCRD = crd, true }
}

// WithConvertFunc makes [FromScheme] call convert in place of the types'
// ConvertTo and ConvertFrom. One of src and dst is always the hub. It fits the
// ConvertObject method of controller-runtime v0.23 and later.
func WithConvertFunc(convert func(ctx context.Context, src, dst runtime.Object) error) Option {
	return func(o *options) { o.convert = convert }
}

// DoNotKeep names fields of a version that are left to the conversion: no
// annotation holds them, and what the conversion makes of them stands. It suits a
// value that a conversion adds on purpose, such as a reference's namespace, which
// would otherwise be taken out again. It also suits a "90s" that may as well come
// back as "1m30s". [*] stands for each item of a list or value of a map.
//
// It holds for the field and all inside it, under its name in any version. Whatever
// a conversion rounds off or drops there is lost.
func DoNotKeep(version string, paths ...string) Option {
	return func(o *options) {
		for _, path := range paths {
			o.notKept = append(o.notKept, notKeptOption{version, path})
		}
	}
}

// ImportAnnotation names an annotation in which earlier releases put the JSON of
// the whole hub, such as Cluster API's "cluster.x-k8s.io/conversion-data". Wherever
// an object still has it, in storage, in a backup or in an export, it is turned
// into kept fields. Conversion functions never see it and cannot write it, so the
// code that does so can be deleted.
func ImportAnnotation(key string) Option {
	return func(o *options) { o.imported = append(o.imported, key) }
}
