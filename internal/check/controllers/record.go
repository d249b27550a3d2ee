package controllers

import (
	"context"
	"errors"
	"fmt"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"

	"github.com/kubeskew/skew/internal/check/finding"
	"github.com/kubeskew/skew/internal/cluster/driver"
	"github.com/kubeskew/skew/internal/jsontree"
	"github.com/kubeskew/skew/internal/release/fixture"
	"github.com/kubeskew/skew/internal/release/manifest"
)

// Record creates objects, lets the controllers settle, and returns the fixture.
func (c *Check) Record(ctx context.Context, objects []*unstructured.Unstructured) ([]byte, error) {
	f, rec, err := c.store(ctx, objects)
	if err != nil {
		return nil, err
	}
	// What a release does to its own fixture, for its clock or its dice, is not news of a later one.
	own := *c.Release
	own.Documents = append([]manifest.Document{rec.document()}, f.Shipped...)
	for _, obj := range f.Objects {
		doc, _ := manifest.NewDocument(obj, manifest.Source{}) // It was decoded from JSON.
		own.Documents = append(own.Documents, doc)
	}
	r, err := c.newRun(&own)
	if err != nil {
		return nil, err
	}
	r.isOwn = true
	replayed, err := r.all(ctx)
	if err != nil {
		return nil, fmt.Errorf("checking the release against its own fixture: %w", r.quote.Error(err))
	}
	for _, found := range replayed.Findings {
		if found.Level == finding.Failure {
			rec.Known = append(rec.Known, knownOf(found)...)
		}
	}
	for _, sym := range r.symptoms {
		if sym.level == finding.Failure && !sym.isAlwaysNew && !rec.knows(sym.known()) {
			rec.Known = append(rec.Known, sym.known())
		}
	}
	for _, uid := range r.renamed {
		rec.Children[uid] = recordedChild{Parent: rec.Children[uid].Parent, RandomName: true}
	}
	f.Shipped = append(f.Shipped, rec.document())
	return f.Marshal()
}

// store returns the state in which the controllers come to rest.
func (c *Check) store(ctx context.Context, objects []*unstructured.Unstructured) (fixture.Fixture, *recording, error) {
	began := time.Now()
	s, err := c.start(ctx, nil, nil)
	if err != nil {
		return fixture.Fixture{}, nil, err
	}
	defer s.Stop()
	r := c.runOn(c.Release, &family{lineage: newLineage(), manifests: objects})
	for _, obj := range objects {
		r.quote.Learn(obj)
	}
	outcome, err := r.settle(ctx, s, finding.ActionReconcile)
	err = r.quote.Error(err)
	if name := s.unserved(); name != "" {
		err = fmt.Errorf("%s has no handler: register it in Operator.Setup", name)
	}
	if err != nil {
		return fixture.Fixture{}, nil, err
	}
	var errs []error
	for _, f := range r.findings(nil) {
		if f.Level == finding.Failure {
			errs = append(errs, errors.New(finding.Line(f.ID, finding.Place{Object: f.Object}, f.Path.String(), f.Problem)))
		}
	}
	if len(errs) > 0 {
		return fixture.Fixture{}, nil, fmt.Errorf("the controllers do not settle; give Record the objects that they need, or play the other parties in Options.World:\n%w", errors.Join(errs...))
	}
	if s.Controllers() > 0 && outcome.Reconciles == 0 {
		return fixture.Fixture{}, nil, errNoReconcile
	}
	f, err := s.cluster.Server().Fixture()
	if err != nil {
		return fixture.Fixture{}, nil, err
	}
	rec, byOperator := &recording{Children: map[types.UID]recordedChild{}}, map[types.UID]bool{}
	for _, w := range s.Journal.Writes() {
		if w.Created() && w.Actor == driver.Manager {
			byOperator[w.After.GetUID()] = true
		}
	}
	keepStampedVersions(f.Objects, s.Journal.Objects())
	for i, obj := range f.Objects {
		fixture.DropTimes(obj)
		f.Objects[i] = withoutClock(obj, began, time.Now())
		if byOperator[obj.GetUID()] {
			rec.Children[obj.GetUID()] = recordedChild{Parent: r.madeFor[obj.GetUID()]}
		}
	}
	rec.Injected, err = c.injections(ctx, s)
	return f, rec, err
}

// keepStampedVersions gives a ConfigMap or a Secret its resourceVersion if a pod template quotes
// that, as it does to restart the pods on an edit. Other versions depend on the order of writes.
func keepStampedVersions(stored, live []*unstructured.Unstructured) {
	quoted, versions := map[string]bool{}, map[types.UID]string{}
	for _, obj := range live {
		if kind := kindOf(obj); kind == "ConfigMap" || kind == "Secret" {
			versions[obj.GetUID()] = obj.GetResourceVersion()
		}
		for _, t := range templatesOf(obj) {
			t.value.Leaves(nil, func(_ jsontree.Path, leaf *jsontree.Value) { quoted[leaf.Text()] = true })
		}
	}
	for _, obj := range stored {
		if version := versions[obj.GetUID()]; version != "" && quoted[version] {
			obj.SetResourceVersion(version)
		}
	}
}
