package routing

import (
	"context"
	"fmt"
	"net/http"

	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	utiljson "k8s.io/apimachinery/pkg/util/json"
	"sigs.k8s.io/controller-runtime/pkg/conversion"
	webhookconversion "sigs.k8s.io/controller-runtime/pkg/webhook/conversion"

	"github.com/kubeskew/skew/internal/admission/hook"
	"github.com/kubeskew/skew/internal/admission/review"
	"github.com/kubeskew/skew/internal/jsontree"
)

// ServeConversion serves /convert as controller-runtime's webhook builder does, if kind
// has a Hub and Convertible versions in scheme, and the path is free.
//
// The operator may yet register a handler of its own, and a server panics at a second one
// for a path. So this one takes the pattern "POST /convert", and steps aside for that.
func ServeConversion(server Server, scheme *runtime.Scheme, kind schema.GroupVersionKind) (err error) {
	if taken, canTell := lookUp(server, http.MethodPost); taken != nil || !canTell {
		return nil
	}
	prototype, err := scheme.New(kind)
	if err != nil {
		return err
	}
	// Types with only some of the methods are converted in another way.
	if convertible, _ := webhookconversion.IsConvertible(scheme, prototype); !convertible {
		return nil
	}
	plain := review.Handler(typeConverter{scheme}.convertAll)
	defer hook.Recover(context.Background(), "registering "+convertPath, &err)
	server.Register(http.MethodPost+" "+convertPath, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if own := ownConversion(server); own != nil {
			own.ServeHTTP(w, r)
		} else {
			plain.ServeHTTP(w, r)
		}
	}))
	return nil
}

// typeConverter calls the types' methods, and keeps nothing. controller-runtime's own
// handler cannot be used, since its constructor differs between the supported releases.
type typeConverter struct{ scheme *runtime.Scheme }

func (c typeConverter) convertAll(ctx context.Context, objects []*jsontree.Value, apiVersion string) (converted []*jsontree.Value, err error) {
	converted = make([]*jsontree.Value, len(objects))
	for i, obj := range objects {
		if converted[i], err = c.convert(ctx, obj, apiVersion); err != nil {
			return nil, fmt.Errorf("cannot convert %.64s %.320q to %.320s: %w", obj.Get("kind").Text(), obj.Get("metadata").Get("name").Text(), apiVersion, err)
		}
	}
	return converted, nil
}

func (c typeConverter) convert(ctx context.Context, obj *jsontree.Value, apiVersion string) (_ *jsontree.Value, err error) {
	defer hook.Recover(ctx, "the conversion function", &err)
	from := obj.GroupVersionKind()
	to := schema.FromAPIVersionAndKind(apiVersion, from.Kind)
	if from == to {
		return obj, nil
	}
	src, err := c.newObject(from)
	if err != nil {
		return nil, err
	}
	dst, err := c.newObject(to)
	if err != nil {
		return nil, err
	}
	if err := utiljson.Unmarshal(obj.JSON(), src); err != nil {
		return nil, err
	}
	hub := c.hubFor(src, dst)
	if hub == nil || from.Group != to.Group {
		return nil, fmt.Errorf("%T and %T share no Hub; give one version the Hub method", src, dst)
	}
	for _, end := range [...]runtime.Object{src, dst} {
		switch spoke, ok := end.(conversion.Convertible); {
		case end == hub:
		case !ok:
			err = fmt.Errorf("%T is neither a Hub nor Convertible; give it ConvertTo and ConvertFrom", end)
		case end == src:
			err = spoke.ConvertTo(hub)
		default:
			err = spoke.ConvertFrom(hub)
		}
		if err != nil {
			return nil, err
		}
	}
	return jsontree.From(dst)
}

func (c typeConverter) newObject(kind schema.GroupVersionKind) (runtime.Object, error) {
	obj, err := c.scheme.New(kind)
	if err != nil {
		return nil, fmt.Errorf("%w; call that version's AddToScheme", err)
	}
	obj.GetObjectKind().SetGroupVersionKind(kind)
	return obj, nil
}

// hubFor returns whichever of src and dst is the Hub, or else an empty one, or nil.
func (c typeConverter) hubFor(src, dst runtime.Object) conversion.Hub {
	for _, end := range [...]runtime.Object{src, dst} {
		if hub, ok := end.(conversion.Hub); ok {
			return hub
		}
	}
	for kind := range c.scheme.AllKnownTypes() {
		if kind.GroupKind() == src.GetObjectKind().GroupVersionKind().GroupKind() {
			obj, _ := c.scheme.New(kind) // the scheme has just named it
			if hub, ok := obj.(conversion.Hub); ok {
				return hub
			}
		}
	}
	return nil
}
