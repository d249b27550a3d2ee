package hook

import (
	"context"
	"errors"
	"fmt"
	"path"
	"runtime"
	"runtime/debug"
	"slices"
	"strings"
	"sync"

	"sigs.k8s.io/controller-runtime/pkg/log"
	"sigs.k8s.io/controller-runtime/pkg/webhook/admission"
	"sigs.k8s.io/controller-runtime/pkg/webhook/admission/metrics"
)

// ErrPanicked is in the chain of every error that Recover makes.
var ErrPanicked = errors.New("panicked")

// Panic is in that chain too. Its text has no place in the source, since clients
// get to read it.
type Panic struct {
	error
	// Function is like "v1.Widget.ConvertTo", and Line like "/src/widget.go:12".
	Function, Line string
	stack          []byte
}

// Unwrap returns an error that wraps ErrPanicked.
func (p *Panic) Unwrap() error { return p.error }

// panicSite returns the innermost function of a panicking goroutine that is to blame.
func panicSite() (function, line string) {
	callers := make([]uintptr, 64)
	frames := runtime.CallersFrames(callers[:runtime.Callers(3, callers)]) // from the caller of Recover on
	for {
		frame, more := frames.Next()
		if !panicsForCaller(frame.Function) || !more {
			name := strings.NewReplacer("[...]", "", "(", "", "*", "", ")", "").Replace(frame.Function)
			name, _, _ = strings.Cut(path.Base(name), ".func") // a closure is its function's
			return name, fmt.Sprint(frame.File, ":", frame.Line)
		}
	}
}

// standardRoots are the top folders of the standard library. They are listed because a module's
// path may lack a dot too, and under -trimpath a file's name does not tell the two apart either.
const standardRoots = `archive bufio bytes cmp compress container context crypto database debug embed encoding errors expvar flag fmt
	go hash html image index internal io iter log maps math mime net os path plugin reflect regexp runtime slices sort strconv
	strings sync syscall testing text time unicode unique unsafe vendor weak`

// panicsForCaller reports whether a function is of the standard library, a k8s.io module or controller-runtime.
func panicsForCaller(function string) bool {
	root, _, isNested := strings.Cut(function, "/")
	if !isNested {
		root, _, _ = strings.Cut(function, ".")
	}
	isKubernetes := root == "k8s.io" || strings.HasPrefix(function, "sigs.k8s.io/controller-runtime/")
	return isKubernetes || slices.Contains(strings.Fields(standardRoots), root)
}

// Recover turns a panic in what it names into *err. Defer it. If ctx comes from
// ReportPanics, the panic is also logged and counted.
func Recover(ctx context.Context, what string, err *error) {
	r := recover()
	if r == nil {
		return
	}
	p := &Panic{error: fmt.Errorf("%s %w: %v", what, ErrPanicked, r), stack: debug.Stack()}
	p.Function, p.Line = panicSite()
	*err = Internal(p)
	Report(ctx, *err)
}

// Report logs and counts the panic that err holds, if it holds one and ctx comes from
// ReportPanics.
func Report(ctx context.Context, err error) {
	var p *Panic
	if reporter, ok := ctx.Value(panicReporterKey{}).(*panicReporter); ok && errors.As(err, &p) {
		reporter.once.Do(func() {
			reporter.count()
			log.FromContext(ctx).Error(err, "Observed a panic", "stacktrace", string(p.stack))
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

// WithoutReports returns a context for a run that may well panic, and harmlessly.
func WithoutReports(ctx context.Context) context.Context {
	return context.WithValue(ctx, panicReporterKey{}, struct{}{})
}

// ForAdmission returns the context in which an admission handler runs a user's
// code: it holds the request, and reports panics.
func ForAdmission(ctx context.Context, req admission.Request) context.Context {
	return admission.NewContextWithRequest(ReportPanics(ctx, countAdmissionPanic), req)
}

func countAdmissionPanic() { metrics.WebhookPanics.WithLabelValues().Inc() }
