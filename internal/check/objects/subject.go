package objects

import (
	"cmp"
	"context"
	"fmt"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/kubeskew/skew/internal/check/finding"
	"github.com/kubeskew/skew/internal/check/quoting"
	"github.com/kubeskew/skew/internal/cluster/memory"
	"github.com/kubeskew/skew/internal/cluster/memory/admit"
	"github.com/kubeskew/skew/internal/jsontree"
	"github.com/kubeskew/skew/internal/release/manifest"
)

// subject is an object under check.
type subject struct {
	label                     string
	source                    manifest.Source
	resource, namespace, name string
	custom                    bool // it is no built-in kind
	key                       string
	version                   string   // the one that it was given in
	twins                     []string // the versions that are only read, since they are a copy of that one
	stored                    []byte   // under the old release
	quote                     *quoting.Quoter

	manifest *unstructured.Unstructured // what a replace and a re-apply send
	guessed  bool                       // the manifest is made up from the stored object
	loaded   bool                       // it was not created here
	mutated  bool                       // it may hold values from a mutating webhook

	views      []view
	reads      map[reading]*unstructured.Unstructured
	baseline   map[attempt]outcome // of the phase "before"
	putOff     map[attempt]func()  // what fills in the baseline of an attempt
	afterwards map[attempt]outcome // of the phase "after"
	stamps     map[string]bool     // the paths of metadata that every write renews
	defaults   []jsontree.Path     // where the new release's schema gives another default on a read
}

// reading is a get in a phase.
type reading struct{ phase, version string }

// view is what the old release shows of an object at one version. A value is
// lost when it leaves a view.
type view struct {
	version string
	values  *jsontree.Value
}

func label(obj *unstructured.Unstructured) string {
	name := cmp.Or(obj.GetName(), obj.GetGenerateName()+"*")
	if namespace := obj.GetNamespace(); namespace != "" {
		name = namespace + "/" + name
	}
	return obj.GetKind() + " " + name
}

// admit stores obj under the old release. It returns no subject and no error
// if that takes a conversion webhook which has no handler.
func (r *run) admit(ctx context.Context, doc manifest.Document) (*subject, error) {
	obj := doc.Object()
	crd := r.before.ResourceOf(doc.Kind)
	definition, isCustom := r.before.CRDs[crd.Name]
	obj.SetResourceVersion("")
	if crd.Namespaced {
		obj.SetNamespace(cmp.Or(obj.GetNamespace(), metav1.NamespaceDefault))
	} else {
		obj.SetNamespace("")
	}
	if held, isParameter := r.before.context[crd.Key(obj.GetNamespace(), obj.GetName())]; isParameter {
		obj, _ = r.before.Object(held) // It is stored already, since a policy may need it to admit anything.
	}
	s := &subject{
		label: label(obj), source: doc.Source, resource: crd.Name, custom: isCustom, namespace: obj.GetNamespace(), version: obj.GroupVersionKind().Version,
		quote: r.Quoter.About(doc.Kind.GroupKind()), loaded: obj.GetUID() != "", stamps: map[string]bool{}, putOff: map[attempt]func(){},
		reads: map[reading]*unstructured.Unstructured{}, baseline: map[attempt]outcome{}, afterwards: map[attempt]outcome{},
	}
	if s.loaded {
		s.name, s.key, s.mutated = obj.GetName(), crd.Key(s.namespace, obj.GetName()), true
		if _, _, err := r.before.Record(doc); !s.custom && err != nil {
			return nil, r.unreadable(doc, err)
		}
		r.before.put(s.key, r.before.encode(s, obj))
	} else if made, err := r.create(ctx, s, obj); err != nil {
		if skipped := made.skippedCall(admit.Conversion); skipped != "" {
			r.report(symptom{
				id:      finding.Unchecked,
				problem: fmt.Sprintf("Not checked: storing it takes the %s, and %s has no handler", skipped, r.from.Name),
				remedy:  finding.ForSkippedConversion.With(crd.Storage),
			}, s, r.before, attempt{action: finding.ActionCreate, version: s.version}, finding.Doubtful)
			return nil, nil
		}
		return nil, fmt.Errorf("%s: %s refuses to create it: %w", s.label, r.from.Name, err)
	}
	s.stored = r.before.get(s.key)

	versions := []string{s.version}
	if !s.loaded && crd.Storage != s.version {
		versions = append(versions, crd.Storage)
	}
	for _, version := range versions {
		read, _, err := r.send(ctx, r.before, s, version, memory.Request{Verb: "get"})
		if err != nil {
			return nil, fmt.Errorf("%s: %s cannot read it: %w", s.label, r.from.Name, r.quoteRejection(s, obj, err))
		}
		s.views = append(s.views, view{version, values(read)})
		if s.loaded && s.custom {
			s.manifest, s.guessed = manifestOf(definition.Definition, read)
		} else if s.loaded {
			s.manifest, s.guessed = declared(read), true
		}
	}
	s.manifest.SetName(s.name)
	s.manifest.SetNamespace(s.namespace)
	return s, nil
}

// create makes an object from its manifest, and writes its status, if it has
// one, as a controller would.
func (r *run) create(ctx context.Context, s *subject, obj *unstructured.Unstructured) (calls, error) {
	crd := r.before.Resource(s.resource)
	created, made, err := r.send(ctx, r.before, s, s.version, memory.Request{Verb: "create", Body: encode(obj)})
	if err != nil {
		return made, r.quoteRejection(s, obj, err)
	}
	s.name, s.key = created.GetName(), crd.Key(s.namespace, created.GetName())
	s.mutated = made.patched()
	s.manifest = declared(obj)
	if !crd.HasStatus(s.version) {
		return made, nil
	}
	delete(s.manifest.Object, "status")
	if status, _ := obj.Object["status"].(map[string]any); len(status) > 0 {
		created.Object["status"] = status
		if _, ofStatus, err := r.send(ctx, r.before, s, s.version, statusWrite(created)); err != nil {
			r.before.put(s.key, nil)
			return ofStatus, fmt.Errorf("writing its status: %w", r.quoteRejection(s, created, err))
		}
	}
	return made, nil
}
