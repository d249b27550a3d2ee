package controllers

import (
	"context"
	"fmt"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"

	"github.com/kubeskew/skew/internal/check/finding"
	"github.com/kubeskew/skew/internal/cluster/driver"
	"github.com/kubeskew/skew/internal/cluster/memory/registry"
	"github.com/kubeskew/skew/internal/cluster/memory/standin"
	"github.com/kubeskew/skew/internal/jsontree"
	"github.com/kubeskew/skew/internal/release/fixture"
	"github.com/kubeskew/skew/internal/release/manifest"
)

// Draft is a fixture in the making.
type Draft struct {
	check   *Check
	fixture fixture.Fixture
	notes   *recording
}

// Run checks the release against the draft, as [Check.Run] would.
func (d *Draft) Run(ctx context.Context, observeReplay, observe finding.Observer) error {
	own := *d.check.Release
	own.Documents = append([]manifest.Document{d.notes.document()}, d.fixture.Shipped...)
	for _, obj := range d.fixture.Objects {
		doc, _ := manifest.NewDocument(obj, manifest.Source{}) // It was decoded from JSON.
		own.Documents = append(own.Documents, doc)
	}
	r := d.check.newRun(&own, observe)
	r.isOwn = true
	if err := r.all(ctx, observeReplay); err != nil {
		return fmt.Errorf("checking the release against its own fixture: %w", err)
	}
	d.notes.Children = r.recording.Children // The run has seen whose names are random.
	return nil
}

// Marshal returns the fixture, with what the release is known to do to it.
func (d *Draft) Marshal(known []finding.Known) ([]byte, error) {
	d.notes.Known = known
	f := d.fixture
	f.Shipped = append(slices.Clip(f.Shipped), d.notes.document())
	return f.Marshal()
}

// Store creates objects, and returns the state in which the controllers come to rest.
func (c *Check) Store(ctx context.Context, objects []*unstructured.Unstructured, observe finding.Observer) (*Draft, error) {
	began := time.Now()
	r := c.newRun(c.Release, observe)
	r.manifests, r.isStoring = objects, true
	defer r.observeDenials()
	s, err := r.start(ctx, nil)
	if err != nil {
		return nil, err
	}
	defer s.Stop()
	for _, obj := range objects {
		r.quote.Learn(obj)
	}
	outcome, err := r.settle(ctx, s)
	err = r.quote.Error(err)
	if name := s.unserved(); name != "" {
		err = fmt.Errorf("%s has no handler: register it in Operator.Setup", name)
	}
	if err != nil {
		return nil, err
	}
	r.handOver()
	if s.Controllers() > 0 && outcome.Reconciles == 0 {
		return nil, errNoReconcile
	}
	f, err := s.cluster.Server().Fixture()
	if err != nil {
		return nil, err
	}
	makers := map[types.UID]string{}
	for _, w := range s.Journal.Writes() {
		if w.Created() {
			makers[w.After.GetUID()] = w.Actor
		}
	}
	d := r.draft(f, s.Journal.Objects(), makers, began)
	d.notes.BuiltWith, d.notes.Edited = fmt.Sprint("v0.", registry.Linked.Minor()), true
	d.notes.Injected, err = c.injections(ctx, s)
	return d, err
}

// draft trims a fixture of the live objects, which have all been made since some time.
func (r *run) draft(f fixture.Fixture, live []*unstructured.Unstructured, makers map[types.UID]string, began time.Time) *Draft {
	rec := &recording{Parents: r.summarize(live, makers), Children: map[types.UID]recordedChild{}}
	f.Objects = r.withoutDerived(f.Objects, makers)
	keepStampedVersions(f.Objects, live)
	for i, obj := range f.Objects {
		fixture.DropTimes(obj)
		f.Objects[i] = withoutClock(obj, began, time.Now())
		if makers[obj.GetUID()] == driver.Manager {
			rec.Children[obj.GetUID()] = recordedChild{Parent: r.madeFor[obj.GetUID()]}
		}
	}
	return &Draft{r.Check, f, rec}
}

// summarize says what each parent has got, so that a reviewer can tell a fixture that holds too little.
func (r *run) summarize(objects []*unstructured.Unstructured, makers map[types.UID]string) map[string]recordedParent {
	children := map[types.UID][]string{}
	for _, obj := range objects {
		if parent := r.parentOf(obj); makers[obj.GetUID()] == driver.Manager {
			children[parent.GetUID()] = append(children[parent.GetUID()], driver.RefOf(obj).String())
		}
	}
	parents := map[string]recordedParent{}
	for _, obj := range objects {
		if own := children[obj.GetUID()]; r.isUsers(obj) && (isCustom(obj) || own != nil) {
			health, _ := healthOf(obj)
			parents[driver.RefOf(obj).String()] = recordedParent{r.quote.Message(health), append([]string{}, own...)}
		}
	}
	return parents
}

// withoutDerived leaves out what the stand-in will make again just as well. That is all of its work
// but for a StatefulSet's, which has lasting names, unless the operator has hung something on the rest.
func (r *run) withoutDerived(objects []*unstructured.Unstructured, makers map[types.UID]string) []*unstructured.Unstructured {
	isDerived := func(obj *unstructured.Unstructured) bool {
		isLasting := kindOf(obj) == "PersistentVolumeClaim" || kindOf(r.workloadOf(obj)) == "StatefulSet.apps"
		return makers[obj.GetUID()] == standin.Actor && !isLasting
	}
	isNeeded := map[types.UID]bool{}
	for _, obj := range objects {
		if !isDerived(obj) {
			for _, owner := range r.ancestors(obj) {
				isNeeded[owner.GetUID()] = true
			}
		}
	}
	return slices.DeleteFunc(objects, func(obj *unstructured.Unstructured) bool { return isDerived(obj) && !isNeeded[obj.GetUID()] })
}

// keepStampedVersions gives a ConfigMap or a Secret its resourceVersion if a pod template quotes
// that, as it does to restart the pods on an edit. Other versions depend on the order of writes.
func keepStampedVersions(stored, live []*unstructured.Unstructured) {
	quoted, versions := map[string]bool{}, map[types.UID]string{}
	for _, obj := range live {
		if isConfiguration(obj) {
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
