package driver

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"net/http"
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	toolscache "k8s.io/client-go/tools/cache"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"

	"github.com/kubeskew/skew/internal/admission/hook"
)

const (
	// idleRounds that change nothing are rest, even if a request keeps coming back.
	idleRounds = 3
	// LoopRounds that change something and bring no new object are a write loop. A controller
	// that makes one child a round has until maxRounds.
	LoopRounds = 50
	maxRounds  = 250
	// maxSkips is how often the delays that controllers ask for are skipped.
	maxSkips = 20
)

// Outcome is how the controllers came to rest, or failed to.
type Outcome struct {
	Reconciles int
	// Failures are the requests whose last reconcile went wrong.
	Failures []Failure
	// Panics are all that happened, whether or not the next try passed.
	Panics []Panic
	// CacheErrors are those of the kinds that could not be cached.
	CacheErrors []error
	// Refused are the other parties' writes that were refused in the last round.
	Refused []Write
	// Loop has the changes of the last round, if there was no rest.
	Loop []Write
	// Delayed are the requests that still wait for a time.
	Delayed []Step
	// Unmodelled are the server's answers to the requests that it does not model.
	Unmodelled []string
	// Denials are those of a real server. In memory, the Guard has them.
	Denials []Denial
}

// Failure is a reconcile that returned an error, had a write refused, or asked to run again at once.
type Failure struct {
	Step
	Err     error
	Refused []Write
	// Unmodelled is the answer to a request of it that the server does not model, if it made one.
	Unmodelled string
	// RunsAgain is set if it returned no error, and asked to run again at once.
	RunsAgain bool
	// Panicked is set if Err is a panic that only a log has told of.
	Panicked bool
}

// Panic is a panic in the operator's code. Outside a reconcile, Step has only the object's name, if that.
type Panic struct {
	Step
	*hook.Panic
}

// Settle runs rounds until nothing changes any more. A round reconciles each request that
// is due, in order, and then calls others, which plays the rest of the cluster.
func (d *Driver) Settle(ctx context.Context, others func(context.Context) error) (*Outcome, error) {
	ctx = d.asManager(ctx)
	d.outcome = &Outcome{}
	start, seen := d.Journal.now(), map[Ref]bool{}
	idle, sinceNewObject, skips, changedSinceSkip := 0, 0, 0, true
	for round := 1; ; round++ {
		roundStart := d.Journal.now()
		if err := d.reconcileDue(ctx); err != nil {
			return nil, err
		}
		othersStart := d.Journal.now()
		if err := errors.Join(others(ctx), ctx.Err()); err != nil {
			return nil, err
		}
		d.deliver(ctx)
		d.outcome.Refused = Refused(d.Journal.since(othersStart))

		changes := slices.DeleteFunc(d.Journal.since(roundStart), func(w Write) bool { return !w.Changed() })
		idle, sinceNewObject = idle+1, sinceNewObject+1
		for _, w := range changes {
			idle, changedSinceSkip = 0, true
			if !seen[w.Ref] {
				seen[w.Ref], sinceNewObject = true, 0
			}
		}
		isDue := slices.ContainsFunc(d.controllers, func(c *stepped) bool { return c.queue.Len() > 0 })
		isAtRest := idle >= idleRounds || (idle > 0 && !isDue)
		switch {
		case isAtRest && changedSinceSkip && skips < maxSkips && d.skipDelays():
			idle, sinceNewObject, skips, changedSinceSkip = 0, 0, skips+1, false
		case isAtRest:
			return d.conclude(start), nil
		case len(changes) > 0 && (sinceNewObject >= LoopRounds || round >= maxRounds):
			d.outcome.Loop = changes
			return d.conclude(start), nil
		}
	}
}

// reconcileDue runs each controller's due requests once.
func (d *Driver) reconcileDue(ctx context.Context) error {
	for _, c := range d.controllers {
		d.deliver(ctx)
		for _, req := range c.queue.due() {
			d.reconcile(ctx, c, req)
			if err := ctx.Err(); err != nil && len(d.NotRun) > 0 {
				return fmt.Errorf("the controller %q was reconciling %s, and may have waited for %s, which is not run: %w", c.name, req, strings.Join(d.NotRun, " or "), err)
			} else if err != nil {
				return fmt.Errorf("the controller %q was reconciling %s: %w", c.name, req, err)
			}
			d.deliver(ctx)
			d.outcome.Reconciles++
		}
	}
	return nil
}

func (d *Driver) reconcile(ctx context.Context, c *stepped, req reconcile.Request) {
	c.queue.remove(req)
	step := Step{c.name, req}
	var result reconcile.Result
	var err error
	did := d.Journal.during(step, func() {
		defer hook.Recover(ctx, "the reconciler", &err)
		result, err = c.Reconcile(ctx, req)
	})
	delete(c.last, req)
	//nolint:staticcheck // Requeue is deprecated, and operators still use it.
	failure := Failure{Step: step, Err: err, Refused: Refused(did), RunsAgain: err == nil && result.Requeue && result.RequeueAfter <= 0}
	triesAgain := err != nil || failure.RunsAgain || result.RequeueAfter > 0
	for _, w := range did {
		failure.Unmodelled = cmp.Or(failure.Unmodelled, w.unmodelled)
		// No cache is stale here, so a conflict that lasts to the end is there to stay.
		if triesAgain && w.Refusal != nil && w.Refusal.Reason == metav1.StatusReasonConflict {
			failure.Refused = append(failure.Refused, w)
		}
	}
	if panicked := d.notePanic(step, err); !panicked && (err != nil || failure.RunsAgain || len(failure.Refused) > 0) {
		c.last[req] = failure
	}
	switch {
	case errors.Is(err, reconcile.TerminalError(nil)):
	case err != nil, failure.RunsAgain:
		c.queue.Add(req)
	case result.RequeueAfter > 0:
		c.queue.AddAfter(req, result.RequeueAfter)
	}
}

// Refused picks the writes that were refused for what they say. Controllers meet a
// conflict or a missing object in the ordinary course of things.
func Refused(writes []Write) []Write {
	return slices.DeleteFunc(slices.Clone(writes), func(w Write) bool {
		return w.Refusal == nil || w.Refusal.Code == http.StatusConflict || w.Refusal.Code == http.StatusNotFound
	})
}

func (d *Driver) notePanic(step Step, err error) bool {
	var p *hook.Panic
	if errors.As(err, &p) {
		d.outcome.Panics = append(d.outcome.Panics, Panic{step, p})
	}
	return p != nil
}

// deliver tells the handlers of every change so far.
func (d *Driver) deliver(ctx context.Context) {
	for _, i := range d.informers.list() {
		for _, e := range i.take() {
			name, _ := toolscache.ParseObjectName(e.key) // It was made from one.
			for _, r := range e.handlers {
				d.notePanic(Step{Request: reconcile.Request{NamespacedName: types.NamespacedName(name)}}, e.tell(ctx, r.handler))
			}
		}
	}
	d.deliverChannels(ctx)
}

// skipDelays makes the delayed requests due, and reports whether there were any.
func (d *Driver) skipDelays() (skipped bool) {
	for _, c := range d.controllers {
		for _, req := range c.queue.delayed() {
			c.queue.Add(req)
			skipped = true
		}
	}
	return skipped
}

func (d *Driver) conclude(start int) *Outcome {
	out := d.outcome
	for _, c := range d.controllers {
		for _, req := range slices.SortedFunc(maps.Keys(c.last), compareRequests) {
			out.Failures = append(out.Failures, c.last[req])
		}
		for _, req := range c.queue.delayed() {
			out.Delayed = append(out.Delayed, Step{c.name, req})
		}
	}
	for _, i := range d.informers.list() {
		if err := i.failure(); err != nil && !d.notePanic(Step{}, err) {
			out.CacheErrors = append(out.CacheErrors, fmt.Errorf("%s: %w", i.kind, err))
		}
	}
	for _, w := range d.Journal.since(start) {
		if w.isUnmodelled() && !slices.Contains(out.Unmodelled, w.unmodelled) {
			out.Unmodelled = append(out.Unmodelled, w.unmodelled)
		}
	}
	slices.Sort(out.Unmodelled)
	return out
}
