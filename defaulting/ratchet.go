package defaulting

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"sigs.k8s.io/controller-runtime/pkg/webhook/admission"

	"github.com/kubeskew/skew/internal/hook"
	"github.com/kubeskew/skew/internal/jsontree"
	"github.com/kubeskew/skew/internal/peek"
)

// Ratchet applies a defaulting function to what is being created, and to
// nothing that is already stored. It is an [admission.Handler], to be
// registered for both CREATE and UPDATE, and is safe for concurrent use.
type Ratchet struct {
	window
	config config
	fn     func(context.Context, runtime.Object) error
}

type window = peek.Window[peek.Ratchet]

// Result is the outcome of [Ratchet.Apply]. Its paths are sorted, and look like
// "spec.ports[0].protocol".
type Result struct {
	// Object is the JSON to store.
	Object []byte
	// Defaulted lists what the function set, rewrote or removed in Object.
	Defaulted []string
	// Carried lists what Object takes from the stored object.
	Carried []string
	// Withheld lists what the function wanted to change and was not let to.
	Withheld []string
	// Warnings are for the client that made the request.
	Warnings []string
}

// New returns a Ratchet around fn, which is usually the Default method that an
// operator already has. T is the type of prototype, or runtime.Object.
//
// fn may run several times for one update, on objects other than the request,
// so it should have no side effects.
//
// Objects must be of the prototype's kind and apiVersion where it sets them.
// Otherwise their kind must be the name of its Go type.
func New[T runtime.Object](prototype runtime.Object, fn func(context.Context, T) error, opts ...Option) (*Ratchet, error) {
	t, err := newGoType[T](prototype)
	if err != nil {
		return nil, err
	}
	if fn == nil {
		return nil, errors.New("defaulting: the function is nil; pass the operator's Default method")
	}
	r := &Ratchet{
		config: config{goType: t},
		fn:     func(ctx context.Context, obj runtime.Object) error { return fn(ctx, obj.(T)) },
	}
	if err := r.config.apply(opts); err != nil {
		return nil, err
	}
	r.window = peek.NewWindow(peek.Ratchet{Kind: t.kind, Shape: t.shape, Default: r.fn, Unratcheted: r.config.alwaysDefault})
	return r, nil
}

// Apply defaults obj, which is JSON. stored is the object that obj replaces,
// or nil for a create.
//
// An error of the function is returned as it is, and a panic as an error.
// Neither blocks an update that changes only metadata: that gets a warning.
func (r *Ratchet) Apply(ctx context.Context, obj, stored []byte) (Result, error) {
	request, old, err := hook.Parse(obj, stored)
	if err != nil {
		return Result{}, err
	}
	out, err := r.ratchet(ctx, request, old)
	if err != nil {
		return Result{}, err
	}
	return out.result(), nil
}

// Handle answers an admission request with the patch that [Ratchet.Apply]
// amounts to. The function finds the request in its context. DELETE and
// requests for a subresource pass unchanged.
func (r *Ratchet) Handle(ctx context.Context, req admission.Request) admission.Response {
	if !hook.IsWrite(req) || req.SubResource != "" {
		return admission.Allowed("")
	}
	request, old, err := hook.Objects(req)
	if err != nil {
		return hook.Refuse(err)
	}
	out, err := r.ratchet(hook.ForAdmission(ctx, req), request, old)
	if err != nil {
		return hook.Refuse(err)
	}
	return hook.Patch(request, out.object).WithWarnings(out.warnings...)
}

func (r *Ratchet) ratchet(ctx context.Context, request, stored *jsontree.Value) (*outcome, error) {
	if r == nil || r.fn == nil {
		return nil, hook.Internal(errors.New("the Ratchet is empty; make it with defaulting.New"))
	}
	if err := r.config.checkKind(request, stored); err != nil {
		return nil, err
	}
	want, err := r.run(ctx, request)
	switch {
	case err != nil && stored != nil && r.onlyMetadata(request, stored):
		return &outcome{object: request, warnings: []string{hook.OneLine("defaulting was skipped: " + err.Error())}}, nil
	case err != nil:
		return nil, err
	case stored == nil:
		return &outcome{object: want, defaulted: []jsontree.Change{{From: request, To: want}}}, nil
	}
	return r.update(ctx, request, stored, want), nil
}

func (r *Ratchet) onlyMetadata(request, stored *jsontree.Value) bool {
	if request.Get("status") == nil { // as in a manifest
		return r.config.sameBeyond(request, stored, "metadata", "status")
	}
	return r.config.sameBeyond(request, stored, "metadata")
}

// outcome is a Result whose paths have not been spelled out, which a handler
// has no use for.
type outcome struct {
	object                       *jsontree.Value
	defaulted, carried, withheld []jsontree.Change
	warnings                     []string
}

func (o *outcome) result() Result {
	return Result{
		Object:    o.object.JSON(),
		Defaulted: leafPaths(o.defaulted),
		Carried:   leafPaths(o.carried),
		Withheld:  leafPaths(o.withheld),
		Warnings:  o.warnings,
	}
}

// leafPaths names each field and list item that the changes touch.
func leafPaths(changes []jsontree.Change) (paths []string) {
	for _, outer := range changes {
		for _, c := range jsontree.Diff(outer.From, outer.To) {
			path := outer.Path.Child(c.Path...)
			if c.To == nil || len(path) > 0 && !path[len(path)-1].IsField() {
				paths = append(paths, path.String())
				continue
			}
			c.To.Leaves(path, func(leaf jsontree.Path, _ *jsontree.Value) { paths = append(paths, leaf.String()) })
		}
	}
	slices.Sort(paths)
	return slices.Compact(paths)
}

// MutatePath returns the path at which kubebuilder and controller-runtime
// serve a kind's mutating webhook.
func MutatePath(kind schema.GroupVersionKind) string {
	return webhookPath("mutate", kind)
}

// ValidatePath returns the path at which kubebuilder and controller-runtime
// serve a kind's validating webhook.
func ValidatePath(kind schema.GroupVersionKind) string {
	return webhookPath("validate", kind)
}

func webhookPath(verb string, kind schema.GroupVersionKind) string {
	return fmt.Sprintf("/%s-%s-%s-%s", verb, strings.ReplaceAll(kind.Group, ".", "-"), kind.Version, strings.ToLower(kind.Kind))
}
