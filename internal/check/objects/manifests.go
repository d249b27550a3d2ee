package objects

import (
	"cmp"
	"maps"
	"slices"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/kubeskew/skew/internal/annotations/record"
	"github.com/kubeskew/skew/internal/cluster/memory/custom"
	"github.com/kubeskew/skew/internal/jsontree"
)

// This file tells what clients sent from what the API server and webhooks added.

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
		sent = cmp.Or(extract(crd, stored, entries...), sent)
	}
	if crd.HasStatus(stored.GroupVersionKind().Version) {
		delete(sent.Object, "status")
	}
	return sent, true
}

// extract returns the part of obj that some entries of its managedFields own, or nil.
func extract(crd *custom.Definition, obj *unstructured.Unstructured, entries ...metav1.ManagedFieldsEntry) *unstructured.Unstructured {
	owned, err := crd.Owned(obj, entries)
	if err != nil || len(owned) == 0 {
		return nil
	}
	part := declared(&unstructured.Unstructured{Object: restoreEmpty(owned, obj.Object)})
	part.SetGroupVersionKind(obj.GroupVersionKind())
	return part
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

// declared returns obj with only the metadata that clients set. The rest is shared, not copied.
func declared(obj *unstructured.Unstructured) *unstructured.Unstructured {
	out := &unstructured.Unstructured{Object: maps.Clone(obj.Object)}
	meta, _ := obj.Object["metadata"].(map[string]any)
	kept := map[string]any{}
	for _, key := range clientMetadata {
		if value, ok := meta[key]; ok {
			kept[key] = value
		}
	}
	out.Object["metadata"] = kept
	// The ratchet's record is no client's, and changes whenever it has news.
	if annotations := out.GetAnnotations(); annotations[record.Annotation] != "" {
		delete(annotations, record.Annotation)
		if out.SetAnnotations(annotations); len(annotations) == 0 {
			out.SetAnnotations(nil)
		}
	}
	return out
}

// values returns all in obj that can be lost.
func values(obj *unstructured.Unstructured) *jsontree.Value {
	return tree(declared(obj).Object)
}

// encode takes only what was decoded from JSON, and so cannot fail.
func encode(obj *unstructured.Unstructured) []byte {
	data, _ := obj.MarshalJSON()
	return data
}

func object(v *jsontree.Value) *unstructured.Unstructured { return v.Unstructured() }

func tree(value any) *jsontree.Value { return jsontree.FromDecoded(value) }
