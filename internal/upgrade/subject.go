package upgrade

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/kubeskew/skew/internal/apiserver"
	"github.com/kubeskew/skew/internal/apiserver/admit"
	"github.com/kubeskew/skew/internal/apiserver/custom"
	"github.com/kubeskew/skew/internal/finding"
	"github.com/kubeskew/skew/internal/jsontree"
	"github.com/kubeskew/skew/internal/manifest"
	"github.com/kubeskew/skew/internal/record"
)

// subject is an object under check.
type subject struct {
	label                string
	source               manifest.Source
	crd, namespace, name string
	key                  string
	version              string // the one that it was given in
	stored               []byte // under the old release

	manifest *unstructured.Unstructured // what a replace and a re-apply send
	guessed  bool                       // the manifest is made up from the stored object
	loaded   bool                       // it was not created here
	mutated  bool                       // it may hold values from a mutating webhook

	views    []view
	baseline map[attempt]outcome // of the phase "before"
	stamps   map[string]bool     // the paths of metadata that every write renews
	defaults []jsontree.Path     // what the new release's schema adds on a read
}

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
	crd, _ := r.before.CRDs.Defining(doc.Kind.GroupKind())
	obj.SetResourceVersion("")
	if crd.Namespaced {
		obj.SetNamespace(cmp.Or(obj.GetNamespace(), metav1.NamespaceDefault))
	} else {
		obj.SetNamespace("")
	}
	if held, isParameter := r.before.context[crd.Key(obj.GetNamespace(), obj.GetName())]; isParameter {
		_ = obj.UnmarshalJSON(held.Data) // It is stored already, since a policy may need it to admit anything.
	}
	s := &subject{
		label: label(obj), source: doc.Source, crd: crd.Name, namespace: obj.GetNamespace(), version: obj.GroupVersionKind().Version,
		loaded: obj.GetUID() != "", baseline: map[attempt]outcome{}, stamps: map[string]bool{},
	}
	r.calls = nil
	if s.loaded {
		s.name, s.key, s.mutated = obj.GetName(), crd.Key(s.namespace, obj.GetName()), true
		r.before.put(s.key, encode(obj))
	} else if err := r.create(ctx, s, obj); err != nil {
		if skipped := r.skippedCall(admit.Conversion); skipped != "" {
			r.report(symptom{
				id:      finding.Unchecked,
				problem: fmt.Sprintf("Not checked: storing it takes the %s, and %s has no handler", skipped, r.from.Name),
				remedy:  fmt.Sprintf("give the object in the storage version, %s", crd.Storage),
			}, s, r.before, finding.ActionCreate, finding.Warning)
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
		read, err := r.send(ctx, r.before, s, version, apiserver.Request{Verb: "get"})
		if err != nil {
			return nil, fmt.Errorf("%s: %s cannot read it: %w", s.label, r.from.Name, err)
		}
		s.views = append(s.views, view{version, values(read)})
		if s.loaded {
			s.manifest, s.guessed = manifestOf(crd.Definition, read)
		}
	}
	s.manifest.SetName(s.name)
	s.manifest.SetNamespace(s.namespace)
	return s, nil
}

// create makes an object from its manifest, and writes its status, if it has
// one, as a controller would.
func (r *run) create(ctx context.Context, s *subject, obj *unstructured.Unstructured) error {
	crd := r.before.CRDs[s.crd]
	created, err := r.send(ctx, r.before, s, s.version, apiserver.Request{Verb: "create", Body: encode(obj)})
	if err != nil {
		return err
	}
	s.name, s.key = created.GetName(), crd.Key(s.namespace, created.GetName())
	s.mutated = slices.ContainsFunc(r.calls, func(c admit.Call) bool { return c.Patch != nil })
	s.manifest = declared(obj)
	if !crd.HasStatus(s.version) {
		return nil
	}
	delete(s.manifest.Object, "status")
	if status, _ := obj.Object["status"].(map[string]any); len(status) > 0 {
		created.Object["status"] = status
		if _, err := r.send(ctx, r.before, s, s.version, statusWrite(created)); err != nil {
			r.before.put(s.key, nil)
			return fmt.Errorf("writing its status: %w", err)
		}
	}
	return nil
}

// manifestOf recovers the manifest behind a stored object: from what kubectl
// apply recorded, else from what clients own, else from the whole object.
func manifestOf(crd *custom.Definition, stored *unstructured.Unstructured) (sent *unstructured.Unstructured, guessed bool) {
	recorded := &unstructured.Unstructured{}
	if data := stored.GetAnnotations()[corev1.LastAppliedConfigAnnotation]; recorded.UnmarshalJSON([]byte(data)) == nil {
		if gvk := recorded.GroupVersionKind(); gvk.GroupKind() == crd.Kind && crd.Serves(gvk.Version) {
			return declared(recorded), false
		}
	}
	sent = declared(stored)
	entries := slices.DeleteFunc(stored.GetManagedFields(), func(e metav1.ManagedFieldsEntry) bool { return e.Subresource == "status" })
	elsewhere := slices.ContainsFunc(entries, func(e metav1.ManagedFieldsEntry) bool { return e.APIVersion != stored.GetAPIVersion() })
	if len(entries) > 0 && !elsewhere {
		if owned, err := crd.Owned(stored, entries); err == nil && len(owned) > 0 {
			sent = declared(&unstructured.Unstructured{Object: restoreEmpty(owned, stored.Object)})
			sent.SetGroupVersionKind(stored.GroupVersionKind())
		}
	}
	if crd.HasStatus(stored.GroupVersionKind().Version) {
		delete(sent.Object, "status")
	}
	return sent, true
}

// restoreEmpty mends an extract of whole: where a client owns an object or a
// list but nothing in it, the extract has a null.
func restoreEmpty(part, whole map[string]any) map[string]any {
	for key, value := range part {
		switch original := whole[key].(type) {
		case map[string]any:
			inner, _ := value.(map[string]any)
			part[key] = restoreEmpty(inner, original)
		case []any:
			if value == nil {
				part[key] = []any{}
			}
		}
	}
	if part == nil {
		return map[string]any{}
	}
	return part
}

// clientMetadata is the metadata that clients set, apart from the name.
var clientMetadata = []string{"labels", "annotations", "finalizers", "ownerReferences", "generateName"}

// declared returns a copy of obj with only the metadata that clients set.
func declared(obj *unstructured.Unstructured) *unstructured.Unstructured {
	out := obj.DeepCopy()
	// The ratchet's record is no client's, and changes whenever it has news.
	if annotations := out.GetAnnotations(); annotations[record.Annotation] != "" {
		delete(annotations, record.Annotation)
		out.SetAnnotations(annotations)
		if len(annotations) == 0 {
			out.SetAnnotations(nil)
		}
	}
	meta, _ := out.Object["metadata"].(map[string]any)
	kept := map[string]any{}
	for _, key := range clientMetadata {
		if value, ok := meta[key]; ok {
			kept[key] = value
		}
	}
	out.Object["metadata"] = kept
	return out
}

// values returns all in obj that can be lost.
func values(obj *unstructured.Unstructured) *jsontree.Value {
	return tree(declared(obj).Object)
}

// noteDefaults records what the new release adds to the object by reading it.
func (s *subject) noteDefaults(read *unstructured.Unstructured) {
	for _, v := range s.views {
		if v.version != read.GroupVersionKind().Version {
			continue
		}
		for _, change := range jsontree.Diff(v.values, values(read)) {
			if change.From == nil {
				s.defaults = append(s.defaults, change.Path)
			}
		}
	}
}

// encode and tree take only what was decoded from JSON, and so cannot fail.

func encode(obj *unstructured.Unstructured) []byte {
	data, _ := obj.MarshalJSON()
	return data
}

func tree(value any) *jsontree.Value {
	v, _ := jsontree.From(value)
	return v
}
