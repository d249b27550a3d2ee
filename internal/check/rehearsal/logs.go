package rehearsal

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/kubeskew/skew/internal/check/finding"
	"github.com/kubeskew/skew/internal/cluster/driver"
	"github.com/kubeskew/skew/internal/cluster/real/node"
)

// This file reads what only the operator's log shows: a crash, and a reconcile that keeps failing
// with no request to the API server. The second takes controller-runtime's words for it.

// errorLog is safe for concurrent use.
type errorLog struct {
	mu       sync.Mutex
	failures map[driver.Step]failures
	// callsOut is set once the operator has tried to reach a server that is not here.
	callsOut bool
}

// failures are those of one request, in a row and for one reason.
type failures struct {
	reason string
	count  int
	last   time.Time
}

var (
	// field matches one of a log line, as JSON, zap's console and klog write it.
	field = regexp.MustCompile(`"?\b(controller|namespace|name|error|err)"?[:=] ?("(?:[^"\\]|\\.)*")`)
	// isInTraffic matches the errors that the audit log shows better, or that come and go.
	isInTraffic = regexp.MustCompile(`is forbidden|is invalid|denied the request|failed calling webhook|the object has been modified`)
	// isOfSandbox matches those of an operator that calls its Pods or the world.
	isOfSandbox = regexp.MustCompile(`dial (tcp|udp)|no such host|connection refused|network is unreachable|error dialing backend|unable to upgrade connection`)
)

func (l *errorLog) read(_, line string) {
	if !strings.Contains(line, "Reconciler error") {
		return
	}
	fields := map[string]string{}
	for _, m := range field.FindAllStringSubmatch(line, -1) {
		fields[m[1]], _ = strconv.Unquote(m[2]) // One that Go cannot read is left out.
	}
	step, reason := driver.Step{Controller: fields["controller"]}, cmp.Or(fields["error"], fields["err"])
	step.Request.Namespace, step.Request.Name = fields["namespace"], fields["name"]
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.failures == nil {
		l.failures = map[driver.Step]failures{}
	}
	last := l.failures[step]
	if finding.Gist(last.reason, "") != finding.Gist(reason, "") {
		last.count = 0
	}
	l.failures[step] = failures{reason, last.count + 1, time.Now()}
}

// take returns the reconciles that have failed often since the last call, unless their failure is over.
func (l *errorLog) take(isOver func(name string, lastFailure time.Time) bool) (lasting []driver.Failure) {
	const often = 8 // With the usual back-off, that takes 0.6 s.
	l.mu.Lock()
	defer l.mu.Unlock()
	for _, step := range slices.SortedFunc(maps.Keys(l.failures), func(a, b driver.Step) int { return strings.Compare(fmt.Sprint(a), fmt.Sprint(b)) }) {
		f := l.failures[step]
		switch panicked := strings.HasPrefix(f.reason, "panic: "); {
		case isOfSandbox.MatchString(f.reason):
			l.callsOut = true
		case panicked, f.count >= often && !isInTraffic.MatchString(f.reason) && !isOver(step.Request.Name, f.last):
			lasting = append(lasting, driver.Failure{Step: step, Err: errors.New(f.reason), Panicked: panicked})
		}
	}
	l.failures = nil
	return lasting
}

// observeExits reports the containers that have crashed, and whether the operator is still up. One that ends
// well, or before it is ready, may do so on purpose, as after it has written its certificate.
func (r *performance) observeExits(ctx context.Context, observe finding.Observer) (isUp bool) {
	isUp = !r.hasCrashed()
	for _, e := range r.exits {
		if e.IsLast || (e.WasReady && e.Err != nil) {
			observe(r.crash(ctx, e))
		}
	}
	r.exits = nil
	return isUp
}

func (r *performance) crash(ctx context.Context, e node.Exit) finding.Observation {
	return finding.Observation{
		ID: finding.Panic, Certainty: finding.Certain, Remedy: finding.ForCrash, Cause: finding.Cause{Key: e.Workload + " " + e.Container},
		Place:   finding.Place{Object: e.Workload, Phase: finding.PhaseAfter, Action: finding.ActionReconcile},
		Problem: fmt.Sprintf("Its container %s ends with %v%s", e.Container, cmp.Or(e.Err, errors.New("exit status 0")), r.endOf(ctx, e.Log)),
	}
}

// endOf returns the last lines of a log, as a sentence to add. Of a Go program's crash it takes the first, which say why.
func (r *performance) endOf(ctx context.Context, log []string) string {
	const maxLines = 6
	start := max(0, len(log)-maxLines)
	for i, line := range log {
		if strings.HasPrefix(line, "panic: ") || strings.HasPrefix(line, "fatal error: ") {
			start = i
		}
	}
	for _, secret := range r.secrets(ctx) {
		r.logQuote.Learn(secret)
	}
	var lines []string
	for _, line := range log[start:min(len(log), start+maxLines)] {
		lines = append(lines, r.logQuote.Message(line))
	}
	if len(lines) == 0 {
		return ". It has printed nothing"
	}
	return ". Its log ends: " + strings.Join(lines, " | ")
}
