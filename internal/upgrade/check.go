// Package upgrade holds the check of package replay. It takes stored objects through
// each state of an upgrade, on servers in memory, and judges what becomes of them.
package upgrade

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"net/http"
	"slices"

	"github.com/kubeskew/skew/internal/apiserver"
	"github.com/kubeskew/skew/internal/apiserver/admit"
	"github.com/kubeskew/skew/internal/apiserver/custom"
	"github.com/kubeskew/skew/internal/apiserver/failure"
	"github.com/kubeskew/skew/internal/finding"
	"github.com/kubeskew/skew/internal/manifest"
	"github.com/kubeskew/skew/internal/release"
)

// Release is a release with the handler of its webhooks, which may be nil.
type Release struct {
	*release.Release
	Handler http.Handler
}

// Check is an upgrade to check.
type Check struct {
	From, To Release
	Objects  []manifest.Document
	// Progress, if set, is called before the first object and after each.
	Progress func(done, total int)
	// Compiler, if set, is shared with other checks of the same CRDs.
	Compiler *custom.Compiler
}

// Result is what a check found.
type Result struct {
	Findings []finding.Finding
	// Skipped names, in order, each webhook or policy that matched a request and could not be run.
	Skipped []string
	// Unserved names a webhook that was skipped because the new release has no handler.
	Unserved string
}

// run is one check in progress.
type run struct {
	from, to *apiserver.Operator
	phases
	found finding.Set

	calls    []admit.Call // of the request in hand
	skipped  map[string]bool
	unserved string
	fatal    error                    // why the check cannot go on
	probed   map[finding.Identity]int // how often a new field has been tried
}

// Run makes the check. An error means that it could not be made.
func (c Check) Run(ctx context.Context) (*Result, error) {
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	r := &run{skipped: map[string]bool{}, probed: map[finding.Identity]int{}}
	if err := r.compile(c); err != nil {
		return nil, err
	}
	objects, err := r.plan(ctx, c.Objects)
	if err != nil {
		return nil, err
	}
	r.judgeCRDs()
	if len(objects) == 0 && len(r.after.refused) == 0 {
		return nil, errors.New("there is no object to check: pass manifests to create, or stored objects")
	}
	progress := func(done int) {
		if c.Progress != nil {
			c.Progress(done, len(objects))
		}
	}
	progress(0)
	for i, doc := range objects {
		err := r.check(ctx, doc)
		// A request that was cut short says nothing about the release.
		if stopped := errors.Join(ctx.Err(), r.fatal); stopped != nil {
			return nil, stopped
		}
		if err != nil {
			return nil, err
		}
		progress(i + 1)
	}
	return &Result{withoutEffects(r.found.All()), slices.Sorted(maps.Keys(r.skipped)), r.unserved}, nil
}

// compile prepares the two releases side by side.
func (r *run) compile(c Check) error {
	compiler := c.Compiler
	if compiler == nil {
		compiler = &custom.Compiler{}
	}
	oldDone := make(chan error)
	go func() {
		var err error
		r.from, err = apiserver.NewOperator(c.From.Release, c.From.Handler, compiler, r.observe)
		oldDone <- err
	}()
	var err error
	r.to, err = apiserver.NewOperator(c.To.Release, c.To.Handler, compiler, func(call admit.Call) {
		r.observe(call)
		if call.Skipped && call.Type != admit.Policy {
			r.unserved = call.Name
		}
	})
	return errors.Join(<-oldDone, err)
}

func (r *run) observe(call admit.Call) {
	r.calls = append(r.calls, call)
	if call.Skipped {
		r.skipped[call.Name] = true
	}
	if r.fatal == nil && errors.Is(call.Err, failure.ErrUnreachable) {
		r.fatal = fmt.Errorf("calling %s: %w", call.Name, call.Err)
	}
}

// check takes one object through every phase.
func (r *run) check(ctx context.Context, doc manifest.Document) error {
	s, err := r.admit(ctx, doc)
	if s == nil {
		return err
	}
	defer r.forget(s.key)

	r.visit(ctx, r.before, s, s.stored)
	r.judgeVersions(s)
	if r.after.refused[s.crd] != nil {
		r.visit(ctx, r.oldCRD, s, s.stored)
		return nil
	}
	r.visit(ctx, r.newCRD, s, s.stored)
	r.visit(ctx, r.oldCRD, s, s.stored)
	r.visit(ctx, r.after, s, s.stored)
	r.probe(ctx, s)
	if r.rollback.refused[s.crd] == nil {
		r.visit(ctx, r.rollback, s, r.rewrite(ctx, s))
	}
	return nil
}

// rewrite returns the stored bytes once the new release has written to the
// object, if it can. A rollback meets those, not the original ones.
func (r *run) rewrite(ctx context.Context, s *subject) []byte {
	crd := r.after.CRDs[s.crd]
	version := s.version
	if !crd.Serves(version) {
		version = crd.Storage
	}
	r.after.put(s.key, s.stored)
	if read, err := r.send(ctx, r.after, s, version, apiserver.Request{Verb: "get"}); err == nil {
		s.noteDefaults(read)
	}
	_, err := r.send(ctx, r.after, s, version, labelEdit("upgraded"))
	if written := r.after.get(s.key); err == nil && written != nil {
		return written
	}
	return s.stored
}
