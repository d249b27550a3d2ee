package conversion

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"strings"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"sigs.k8s.io/controller-runtime/pkg/webhook/conversion/metrics"

	"github.com/kubeskew/skew/internal/hook"
	"github.com/kubeskew/skew/internal/jsontree"
)

// maxReviewBytes is the largest body that Handler reads. The API server sends
// one object at a time, and takes at most 3 MiB for one from a client.
const maxReviewBytes = 32 << 20

// Review answers a ConversionReview's request. The objects may be of different
// versions. If one cannot be converted, the result is a failure that names it.
func (c *Converter) Review(ctx context.Context, req *apiextensionsv1.ConversionRequest) *apiextensionsv1.ConversionResponse {
	if req == nil {
		return &apiextensionsv1.ConversionResponse{Result: result(errors.New("the review has no request"))}
	}
	converted, err := c.review(ctx, req)
	return &apiextensionsv1.ConversionResponse{UID: req.UID, ConvertedObjects: converted, Result: result(err)}
}

func (c *Converter) review(ctx context.Context, req *apiextensionsv1.ConversionRequest) ([]runtime.RawExtension, error) {
	if c == nil || c.codec == nil {
		return nil, errEmpty
	}
	converted := make([]runtime.RawExtension, len(req.Objects))
	for i, raw := range req.Objects {
		obj, err := jsontree.ParseObject(raw.Raw)
		if raw.Raw == nil && raw.Object != nil {
			obj, err = jsontree.From(raw.Object)
		}
		if err != nil {
			return nil, fmt.Errorf("cannot read objects[%d]: %w", i, err)
		}
		if obj, err = c.answer(ctx, obj, req.DesiredAPIVersion); err != nil {
			return nil, err
		}
		converted[i].Raw = obj.JSON()
	}
	return converted, nil
}

// answer converts one object of a review.
func (c *Converter) answer(ctx context.Context, obj *jsontree.Value, apiVersion string) (*jsontree.Value, error) {
	if err := ctx.Err(); err != nil {
		return nil, fmt.Errorf("cannot convert %s: %w", describe(obj), err)
	}
	version, ok := strings.CutPrefix(apiVersion, c.kind.Group+"/")
	if !ok {
		return nil, fmt.Errorf("cannot convert %s: desiredAPIVersion is %q; expected a version of %s", describe(obj), apiVersion, c.kind.Group)
	}
	return c.convertTo(ctx, obj, version)
}

func result(err error) metav1.Status {
	if err != nil {
		return metav1.Status{Status: metav1.StatusFailure, Message: err.Error()}
	}
	return metav1.Status{Status: metav1.StatusSuccess}
}

// Handler returns a conversion webhook that answers ConversionReview v1 as
// [Converter.Review] does, for the kinds of all the converters. It refuses a
// body over 32 MiB, and survives a panic in a conversion function, which it logs
// and counts as controller-runtime does.
func Handler(converters ...*Converter) (http.Handler, error) {
	if len(converters) == 0 {
		return nil, errors.New("conversion: Handler has no converter; pass one for each kind")
	}
	h := handler{}
	for i, c := range converters {
		if c == nil || c.codec == nil {
			return nil, fmt.Errorf("conversion: converter %d: %w", i, errEmpty)
		}
		if h[c.kind] != nil {
			return nil, fmt.Errorf("conversion: two converters serve %s; pass one for each kind", c.kind)
		}
		h[c.kind] = c
	}
	return h, nil
}

type handler map[schema.GroupKind]*Converter

func (h handler) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	req, code, err := readRequest(r)
	if err != nil {
		http.Error(w, err.Error(), code)
		return
	}
	objects, err := h.convert(hook.ReportPanics(r.Context(), countPanic), req)
	status, _ := json.Marshal(result(err)) // a Status always encodes

	// Put together by hand, since encoding/json would scan every object again.
	list := jsontree.NewList(objects)
	body := fmt.Appendf(make([]byte, 0, 256+list.Size()), `{"apiVersion":"apiextensions.k8s.io/v1","kind":"ConversionReview","response":{"uid":%s,"result":%s,"convertedObjects":`,
		jsontree.NewString(req.Get("uid").Text()), status)
	w.Header().Set("Content-Type", "application/json")
	_, _ = w.Write(append(list.Append(body), "}}\n"...)) // the API server reports a broken connection
}

func countPanic() { metrics.WebhookPanics.WithLabelValues().Inc() }

func (h handler) convert(ctx context.Context, req *jsontree.Value) (converted []*jsontree.Value, err error) {
	converted = make([]*jsontree.Value, len(req.Get("objects").Items()))
	for i, obj := range req.Get("objects").Items() {
		kind := obj.GroupVersionKind().GroupKind()
		if h[kind] == nil {
			return nil, fmt.Errorf("cannot convert objects[%d], %s: no converter serves %q; pass one to conversion.Handler", i, describe(obj), kind)
		}
		if converted[i], err = h[kind].answer(ctx, obj, req.Get("desiredAPIVersion").Text()); err != nil {
			return nil, err
		}
	}
	return converted, nil
}

// readRequest returns the request of the review in r, or an HTTP status and why.
func readRequest(r *http.Request) (*jsontree.Value, int, error) {
	if r.Method != http.MethodPost || r.Body == nil {
		return nil, http.StatusMethodNotAllowed, errors.New("POST a ConversionReview to this path")
	}
	var body strings.Builder
	if r.ContentLength <= maxReviewBytes {
		body.Grow(int(max(r.ContentLength, 0)))
		if _, err := io.CopyBuffer(&body, io.LimitReader(r.Body, maxReviewBytes+1), make([]byte, min(max(body.Cap()/4, 1<<10), 32<<10))); err != nil {
			return nil, http.StatusBadRequest, fmt.Errorf("cannot read the body: %w", err)
		}
	}
	if r.ContentLength > maxReviewBytes || body.Len() > maxReviewBytes {
		return nil, http.StatusRequestEntityTooLarge, fmt.Errorf("the body is over the limit of %d MiB", maxReviewBytes>>20)
	}
	review, err := jsontree.ParseString(body.String())
	if err != nil {
		return nil, http.StatusBadRequest, fmt.Errorf("cannot read the review: %w", err)
	}
	if apiVersion := review.Get("apiVersion").Text(); apiVersion != "" && apiVersion != apiextensionsv1.SchemeGroupVersion.String() {
		return nil, http.StatusBadRequest, fmt.Errorf("the review's apiVersion is %q; list v1 first in the CRD's conversionReviewVersions", apiVersion)
	}
	req := review.Get("request")
	if objects := req.Get("objects").Kind(); req.Kind() != jsontree.Object || objects > jsontree.Null && objects != jsontree.List {
		return nil, http.StatusBadRequest, errors.New("the review has no request with a list of objects")
	}
	return req, 0, nil
}
