package objects

import (
	"cmp"
	"context"
	"runtime"
	"slices"
	"sync"

	"github.com/kubeskew/skew/internal/check/finding"
	"github.com/kubeskew/skew/internal/release"
	"github.com/kubeskew/skew/internal/release/manifest"
)

// This file spreads the objects over the cores. Each worker is a run with phases of its own,
// and the harvests are gathered in the objects' order, so the report is the same with any number.

// harvest is what became of one object.
type harvest struct {
	seen              []finding.Observation
	objects, requests int
	// isJudged is set if some write after the upgrade had an outcome that counts.
	isJudged bool
	// rejection says why the old release does not take the object.
	rejection error
	// err ends the check.
	err error
}

// take returns what the run has found since the last call.
func (r *run) take() harvest {
	v := r.harvest
	r.harvest = harvest{}
	return v
}

func (r *run) harvestOf(ctx context.Context, doc manifest.Document) harvest {
	r.rejection = r.check(ctx, doc)
	// A request that was cut short says nothing about the release.
	r.err = r.failure(ctx)
	return r.take()
}

// workers returns how many objects may be checked at once. The caller's code is promised one
// call at a time, and what a mutator is probed with depends on the objects before.
func (c Check) workers(objects int) int {
	const minShare = 4 // A worker takes about as long to set up as this many objects.
	callsOut := c.From.Handler != nil || c.To.Handler != nil || len(c.Edits) > 0 || c.Scheme != nil
	if callsOut || slices.ContainsFunc(c.To.Policies, func(p *release.Policy) bool { return p.Mutating }) {
		return 1
	}
	return max(1, min(runtime.GOMAXPROCS(0), objects/minShare))
}

// checkAll gives each harvest to gather, in order and on the caller's goroutine, until that fails.
func checkAll(ctx context.Context, workers []*run, objects []manifest.Document, gather func(manifest.Document, harvest) error) error {
	if len(workers) == 1 {
		for _, doc := range objects {
			if err := gather(doc, workers[0].harvestOf(ctx, doc)); err != nil {
				return err
			}
		}
		return nil
	}
	var running sync.WaitGroup
	defer running.Wait()
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	// Worker w has the objects w, w+n, w+2n and so on, and may be a little ahead of the others.
	const lead = 32
	harvests := make([]chan harvest, len(workers))
	for w, r := range workers {
		harvests[w] = make(chan harvest, lead)
		running.Add(1)
		go func() {
			defer running.Done()
			defer close(harvests[w])
			for i := w; i < len(objects) && ctx.Err() == nil; i += len(workers) {
				select {
				case harvests[w] <- r.harvestOf(ctx, objects[i]):
				case <-ctx.Done():
				}
			}
		}()
	}
	for i, doc := range objects {
		v := <-harvests[i%len(workers)]
		if err := cmp.Or(ctx.Err(), gather(doc, v)); err != nil {
			return err
		}
	}
	return nil
}
