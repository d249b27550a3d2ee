package objects

import (
	"context"
	"fmt"
	"slices"
	"strconv"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kubeskew/skew/internal/check/finding"
	"github.com/kubeskew/skew/internal/cluster/memory"
	"github.com/kubeskew/skew/internal/cluster/memory/builtin"
	"github.com/kubeskew/skew/internal/cluster/memory/store"
	"github.com/kubeskew/skew/internal/release"
	"github.com/kubeskew/skew/internal/release/manifest"
)

// phase is one state of the cluster. Its store holds the object being checked, and
// what admission looks up.
type phase struct {
	*memory.Server
	name    string
	refused memory.Refusals         // CRDs that the cluster could not be given
	context map[string]store.Record // what admission looks up, by key
}

type phases struct{ before, newCRD, oldCRD, after, rollback *phase }

func (p *phase) get(key string) []byte { return p.Store.Get(key).Data }

// put stores data, or removes the key if that is nil, and returns the resourceVersion.
func (p *phase) put(key string, data []byte) string {
	return strconv.FormatUint(p.Store.Put(store.Record{Key: key, Data: data}), 10)
}

// decode and encode go between an object and its stored bytes, which for a built-in kind
// are protobuf. They take only what the store has held, and so cannot fail.

func (p *phase) decode(s *subject, data []byte) *unstructured.Unstructured {
	obj, _ := p.Object(store.Record{Key: s.key, Data: data})
	return obj
}

func (p *phase) encode(s *subject, obj *unstructured.Unstructured) []byte {
	data := encode(obj)
	if !s.custom {
		data, _ = builtin.ByName(s.resource).Encode(data)
	}
	return data
}

// forget takes an object that has been checked out of every phase.
func (all phases) forget(key string) {
	for _, p := range []*phase{all.before, all.newCRD, all.oldCRD, all.after, all.rollback} {
		p.put(key, p.context[key].Data)
	}
}

// plan sets up the phases, and returns the objects that are to be checked.
func (r *run) plan(ctx context.Context, docs []manifest.Document) ([]manifest.Document, error) {
	old, refused := r.from.Apply(ctx, nil)
	if err := refused.Err(); err != nil {
		return nil, fmt.Errorf("installing %s: %w", r.from.Name, err)
	}
	objects := r.storeIn(old, docs)
	var err error
	lookedUp := r.lookedUp(docs)
	newPhase := func(name string, crds memory.CRDs, refused memory.Refusals, operator *memory.Operator) *phase {
		p := &phase{memory.NewServer(crds, operator, &store.Store{}), name, refused, map[string]store.Record{}}
		if err == nil {
			err = r.fill(p, lookedUp)
		}
		return p
	}
	r.before = newPhase(finding.PhaseBefore, old, nil, r.from)
	upgraded, refused := r.to.Apply(ctx, r.before.Server)
	r.newCRD = newPhase(finding.PhaseNewCRD, upgraded, refused, r.from)
	r.oldCRD = newPhase(finding.PhaseNewWebhooks, old, nil, r.to)
	r.after = newPhase(finding.PhaseAfter, upgraded, refused, r.to)
	rolledBack, refused := r.from.Apply(ctx, r.after.Server)
	r.rollback = newPhase(finding.PhaseRollback, rolledBack, refused, r.from)
	return append(objects, r.guarded(docs)...), err
}

// guarded returns the objects of other kinds, such as Pods, that the new release's
// admission control has a rule for. A fixture holds those among its manifests.
func (r *run) guarded(given []manifest.Document) []manifest.Document {
	inFixture := slices.DeleteFunc(slices.Clone(r.from.Documents), func(doc manifest.Document) bool { return !doc.Stored() })
	var objects []manifest.Document
	seen := map[string]bool{}
	for _, doc := range slices.Concat(given, inFixture) {
		id := fmt.Sprint(doc.Kind.GroupKind(), "/", doc.Namespace, "/", doc.Name)
		if r.from.Defines(doc.Kind.Group) || !Guards(r.to.Release, doc.Kind) || seen[id] {
			continue
		}
		seen[id] = doc.Name != ""
		if builtin.ByKind(doc.Kind) != nil {
			objects = append(objects, doc)
			continue
		}
		r.leave(r.standIn(doc), attempt{action: finding.ActionGet, version: doc.Kind.Version}, "no CRD",
			fmt.Sprintf("A webhook or a policy of %s is for its API group, but %s has no CRD for it", r.to.Name, r.from.Name), finding.ForMissingCRD)
	}
	return objects
}

// Guards reports whether a release's admission control has a rule for a kind that it does not define.
func Guards(r *release.Release, kind schema.GroupVersionKind) bool {
	if r.Defines(kind.Group) || kind == release.NamespaceKind || release.IsAdmission(kind) {
		return false
	}
	if k := builtin.ByKind(kind); k != nil {
		return r.Guards(k.GroupResource())
	}
	return r.Guards(schema.GroupResource{Group: kind.Group})
}

// storeIn checks that the old CRDs can hold the documents, and adds the versions that
// they are stored in to status.storedVersions. It returns the custom resources.
func (r *run) storeIn(old memory.CRDs, docs []manifest.Document) []manifest.Document {
	markStored := func(crd, version string) {
		if installed := old[crd]; installed.Version(version) != nil && !slices.Contains(installed.StoredVersions, version) {
			installed.StoredVersions = append(installed.StoredVersions, version)
			old[crd] = installed
		}
	}
	for _, crd := range r.from.CRDs {
		for _, version := range crd.Object.Status.StoredVersions {
			markStored(crd.Name, version)
		}
	}
	var objects []manifest.Document
	for i, doc := range docs {
		var err error
		crd, ok := old.Defining(doc.Kind.GroupKind())
		switch version := doc.Kind.Version; {
		case !ok && (r.reads(doc) || Guards(r.to.Release, doc.Kind)):
			continue
		case !ok:
			err = fmt.Errorf("%s: %s has no CRD for kind %q in %q: add the CRD, or leave the object out", label(doc.Object()), r.from.Name, doc.Kind.Kind, doc.Object().GetAPIVersion())
		case crd.Version(version) == nil, !doc.Stored() && !crd.Serves(version):
			err = fmt.Errorf("%s: apiVersion: %s does not serve %s: give the object in a version that it does", label(doc.Object()), r.from.Name, doc.Kind.GroupVersion())
		case doc.Stored() && doc.Name == "":
			err = fmt.Errorf("objects[%d]: metadata.name: an object with a uid is loaded as stored, and needs a name", i)
		case doc.Stored():
			markStored(crd.Name, version)
		}
		if err != nil {
			r.misplaced = append(r.misplaced, Rejection{doc.Source, err})
		} else {
			objects = append(objects, doc)
		}
	}
	return objects
}

func (r *run) reads(doc manifest.Document) bool {
	return r.from.Reads(doc.Kind) || r.to.Reads(doc.Kind)
}

// lookedUp returns the namespaces and the policies' parameters that the cluster holds
// whichever release is installed.
func (r *run) lookedUp(given []manifest.Document) []manifest.Document {
	lasting := slices.DeleteFunc(slices.Clone(r.from.Documents), func(doc manifest.Document) bool {
		return !doc.Stored() && doc.Kind != release.NamespaceKind
	})
	return slices.DeleteFunc(append(lasting, given...), func(doc manifest.Document) bool { return !r.reads(doc) })
}

// fill stores what admission looks up. The new release overwrites what the cluster
// held, which in turn is newer than what the old release shipped.
func (r *run) fill(p *phase, held []manifest.Document) error {
	shipped := slices.DeleteFunc(slices.Clone(p.Operator.Documents), func(doc manifest.Document) bool { return !p.Operator.Reads(doc.Kind) })
	docs := slices.Concat(shipped, held)
	if p.Operator == r.to {
		docs = slices.Concat(held, shipped)
	}
	for _, doc := range docs {
		record, known, err := p.Record(doc)
		if err != nil {
			return r.unreadable(doc, err)
		}
		if known {
			p.context[record.Key] = record
			p.Store.Put(record)
		}
	}
	return nil
}
