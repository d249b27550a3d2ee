package conversion

import (
	"context"
	"errors"
	"fmt"
	"net/http"

	"k8s.io/apimachinery/pkg/runtime/schema"
	"sigs.k8s.io/controller-runtime/pkg/webhook/admission"

	"github.com/kubeskew/skew/internal/admission/peek"
	"github.com/kubeskew/skew/internal/admission/review"
	"github.com/kubeskew/skew/internal/admission/routing"
	"github.com/kubeskew/skew/internal/jsontree"
)

// Handler returns a conversion webhook that answers a ConversionReview, v1 or
// v1beta1, as [Converter.Review] does, for the kinds of all the converters. It
// refuses a body over 32 MiB, and survives a panic in a conversion function, which
// it logs and counts as controller-runtime does.
//
// Serve it at /convert, where defaulting.Register finds the converters.
func Handler(converters ...*Converter) (http.Handler, error) {
	if len(converters) == 0 {
		return nil, errors.New("conversion: Handler has no converter; pass one for each kind")
	}
	h := handler{}
	for i, c := range converters {
		if c == nil || c.lossy == nil {
			return nil, fmt.Errorf("conversion: converter %d: %w", i, errEmpty)
		}
		if h[c.kind] != nil {
			return nil, fmt.Errorf("conversion: two converters serve %s; pass one for each kind", c.kind)
		}
		h[c.kind] = c
	}
	return review.Handler(h.convert), nil
}

type handler map[schema.GroupKind]*Converter

func (h handler) convert(ctx context.Context, objects []*jsontree.Value, apiVersion string) (converted []*jsontree.Value, err error) {
	peek.Announce[routing.Source](ctx, h)
	converted = make([]*jsontree.Value, len(objects))
	room := maxAnswerBytes
	for i, obj := range objects {
		kind := obj.GroupVersionKind().GroupKind()
		if h[kind] == nil {
			return nil, fmt.Errorf("cannot convert objects[%d], %s: no converter serves %q; pass one to conversion.Handler", i, describe(obj), kind)
		}
		if converted[i], err = h[kind].answer(ctx, obj, apiVersion, &room); err != nil {
			return nil, err
		}
	}
	return converted, nil
}

// Route implements routing.Source.
func (h handler) Route(kind schema.GroupVersionKind, inner admission.Handler, stage routing.Stage) admission.Handler {
	c := h[kind.GroupKind()]
	if c == nil || c.lookup(kind.Version) == nil {
		return nil
	}
	at := *c
	at.hub = c.lookup(kind.Version)
	return at.route(inner, stage)
}
