package hook

import (
	"context"
	"errors"
	"fmt"
	"runtime/debug"
	"sync"

	"sigs.k8s.io/controller-runtime/pkg/log"
	"sigs.k8s.io/controller-runtime/pkg/webhook/admission"
	"sigs.k8s.io/controller-runtime/pkg/webhook/admission/metrics"
)

// ErrPanicked is in the chain of every error that Recover makes.
var ErrPanicked = errors.New("panicked")

// Recover turns a panic in what it names into *err. Defer it. If ctx comes from
// ReportPanics, the panic is also logged and counted.
func Recover(ctx context.Context, what string, err *error) {
	r := recover()
	if r == nil {
		return
	}
	*err = Internal(fmt.Errorf("%s %w: %v", what, ErrPanicked, r))
	if reporter, ok := ctx.Value(panicReporterKey{}).(*panicReporter); ok {
		reporter.once.Do(func() {
			reporter.count()
			log.FromContext(ctx).Error(*err, "Observed a panic", "stacktrace", string(debug.Stack()))
		})
	}
}

type panicReporterKey struct{}

// panicReporter reports one panic for each request, as controller-runtime does,
// however often the library runs the code that panics.
type panicReporter struct {
	once  sync.Once
	count func()
}

// ReportPanics returns the context for one request to a handler. Only handlers
// call it, which keeps the functions beneath them free of side effects.
func ReportPanics(ctx context.Context, count func()) context.Context {
	if ctx.Value(panicReporterKey{}) != nil {
		return ctx // a handler inside another serves the same request
	}
	return context.WithValue(ctx, panicReporterKey{}, &panicReporter{count: count})
}

// ForAdmission returns the context in which an admission handler runs a user's
// code: it holds the request, and reports panics.
func ForAdmission(ctx context.Context, req admission.Request) context.Context {
	return admission.NewContextWithRequest(ReportPanics(ctx, countAdmissionPanic), req)
}

func countAdmissionPanic() { metrics.WebhookPanics.WithLabelValues().Inc() }
