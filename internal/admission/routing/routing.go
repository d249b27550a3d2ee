// Package routing joins defaulting.Register to the conversion webhook of its server,
// though neither package imports the other.
package routing

import (
	"cmp"
	"context"
	"net/http"
	"strings"
	"sync/atomic"

	"k8s.io/apimachinery/pkg/runtime/schema"
	"sigs.k8s.io/controller-runtime/pkg/webhook/admission"

	"github.com/kubeskew/skew/internal/admission/hook"
	"github.com/kubeskew/skew/internal/admission/peek"
)

// Stage says which webhook a handler serves.
type Stage int

// The stages.
const (
	Mutating Stage = iota
	Validating
	// ValidatingAlone is the validating webhook of a kind that has no mutating one.
	ValidatingAlone
)

// Source is the converters of a conversion.Handler, which announces it with each review.
type Source interface {
	// Route returns the route to h, which is written for the given version, or nil if
	// there is no converter for it.
	Route(kind schema.GroupVersionKind, h admission.Handler, stage Stage) admission.Handler
}

// Guard returns h behind the route of the conversion.Handler that server has at
// /convert, and behind [refuseEntries] if it has none for the kind. It looks when a
// request comes, since the two may be registered in either order.
func Guard(server Server, kind schema.GroupVersionKind, h admission.Handler, stage Stage) admission.Handler {
	if h == nil {
		return nil
	}
	unrouted := refuseEntries(h, kind.GroupKind())
	var settled atomic.Pointer[admission.Handler]
	return admission.HandlerFunc(func(ctx context.Context, req admission.Request) admission.Response {
		if known := settled.Load(); known != nil {
			return (*known).Handle(ctx, req)
		}
		if peek.Announce[Source](ctx, nil) { // This is the review of ask: the server has one handler for every path.
			return admission.Denied("this is no conversion webhook")
		}
		source, served := ask(server)
		if !served { // An operator may register paths after it has started.
			return unrouted.Handle(ctx, req)
		}
		found := unrouted
		if source != nil {
			found = cmp.Or(source.Route(kind, h, stage), unrouted)
		}
		settled.Store(&found)
		return found.Handle(ctx, req)
	})
}

const emptyReview = `{"apiVersion":"apiextensions.k8s.io/v1","kind":"ConversionReview","request":{"uid":"","objects":[]}}`

// ask returns the Source at /convert, and whether the operator serves that path at all.
// controller-runtime wraps every handler, so its type tells nothing. It is called instead,
// within the process, with a review that has no objects.
func ask(server Server) (_ Source, served bool) {
	h := ownConversion(server)
	if h == nil {
		return nil, false
	}
	ctx, heard := peek.Listen[Source](context.Background())
	req, _ := http.NewRequestWithContext(ctx, http.MethodPost, convertPath, strings.NewReader(emptyReview)) // the URL is valid
	req.Header.Set("Content-Type", "application/json")
	w := &statusWriter{header: http.Header{}}
	_ = func() (err error) { // A handler that panics at this is not ours.
		defer hook.Recover(ctx, convertPath, &err)
		h.ServeHTTP(w, req)
		return nil
	}()
	if sources := heard(); len(sources) > 0 {
		return sources[len(sources)-1], true
	}
	return nil, w.status != http.StatusNotFound
}

// statusWriter keeps only the status of a response.
type statusWriter struct {
	header http.Header
	status int
}

func (w *statusWriter) Header() http.Header            { return w.header }
func (w *statusWriter) Write(data []byte) (int, error) { return len(data), nil }
func (w *statusWriter) WriteHeader(status int)         { w.status = status }
