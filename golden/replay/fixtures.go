package replay

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"maps"
	"slices"
	"strings"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/yaml"

	"github.com/kubeskew/skew/internal/manifest"
)

const (
	fixtureHeader = "# Stored by skew's replay, format 1. Do not edit.\n"
	fixtureTime   = "2000-01-01T00:00:00Z"
)

// Export returns the cluster as a fixture, to be committed when a release is
// cut and read back by [Load] or [Check] in every later one.
//
// A fixture is a YAML stream of plain Kubernetes objects: the CRDs without
// their descriptions and with status.storedVersions, the webhook
// configurations, and then each object as it is stored, unpruned and in the
// version that it was written in. So that the same steps give the same file,
// uids are derived from names and the server's timestamps are fixed.
func (c *Cluster) Export() ([]byte, error) {
	c.mu.Lock()
	release, crds := c.release, maps.Clone(c.crds)
	c.mu.Unlock()
	if release == nil {
		return nil, errNoRelease
	}
	var docs []any
	for _, name := range slices.Sorted(maps.Keys(crds)) {
		crd := crds[name]
		meta := map[string]any{"name": name}
		if approval, ok := crd.CRD.Annotations[apiextensionsv1.KubeAPIApprovedAnnotation]; ok {
			meta["annotations"] = map[string]any{apiextensionsv1.KubeAPIApprovedAnnotation: approval}
		}
		docs = append(docs, map[string]any{
			"apiVersion": crdKind.GroupVersion().String(), "kind": crdKind.Kind, "metadata": meta,
			"spec": crd.CRD.Spec, "status": map[string]any{"storedVersions": crd.StoredVersions},
		})
	}
	for _, doc := range release.admission {
		docs = append(docs, doc.Object.Object)
	}
	objects, err := steady(c.store.All())
	if err != nil {
		return nil, err
	}
	for _, obj := range objects {
		docs = append(docs, obj.Object)
	}
	out := bytes.NewBufferString(fixtureHeader)
	for _, doc := range docs {
		data, err := yaml.Marshal(doc)
		if err != nil {
			return nil, err
		}
		out.WriteString("---\n")
		out.Write(data)
	}
	return out.Bytes(), nil
}

// steady decodes stored objects, and replaces what the server drew from chance
// or the clock.
func steady(stored [][]byte) ([]*unstructured.Unstructured, error) {
	objects := make([]*unstructured.Unstructured, len(stored))
	var uids []string // each old one, then its new one
	for i, data := range stored {
		obj := &unstructured.Unstructured{}
		if err := obj.UnmarshalJSON(data); err != nil {
			return nil, err
		}
		sum := sha256.Sum256(fmt.Appendf(nil, "%s %s", obj.GroupVersionKind().Group, label(obj)))
		objects[i], uids = obj, append(uids, string(obj.GetUID()), fmt.Sprintf("%x-%x-%x-%x-%x", sum[:4], sum[4:6], sum[6:8], sum[8:10], sum[10:16]))
	}
	// A uid also appears in owner references, in their keys in managedFields,
	// and wherever a controller has noted it.
	rename := strings.NewReplacer(uids...)
	for i, obj := range objects {
		if err := obj.UnmarshalJSON([]byte(rename.Replace(string(stored[i])))); err != nil {
			return nil, err
		}
		// The server orders managers by time, among other things.
		managers := obj.GetManagedFields()
		slices.SortStableFunc(managers, func(a, b metav1.ManagedFieldsEntry) int {
			return slices.Compare([]string{string(a.Operation), a.Manager, a.APIVersion, a.Subresource}, []string{string(b.Operation), b.Manager, b.APIVersion, b.Subresource})
		})
		for i := range managers {
			managers[i].Time = nil
		}
		obj.SetManagedFields(managers)
		meta := obj.Object["metadata"].(map[string]any)
		for _, key := range []string{"creationTimestamp", "deletionTimestamp"} {
			if meta[key] != nil {
				meta[key] = fixtureTime
			}
		}
	}
	return objects, nil
}

// Load reads a release and its objects from a fixture, or from any other file
// of manifests, or from the .yaml, .yml and .json files under a folder. The
// objects are the documents in an API group of one of the CRDs. The release is
// named after the path, and has no handler.
func Load(path string) (Release, []*unstructured.Unstructured, error) {
	docs, err := manifest.ReadPath(path)
	if err != nil {
		return Release{}, nil, err
	}
	groups := map[string]bool{}
	for _, doc := range docs {
		if doc.Object.GroupVersionKind().GroupKind() == crdKind.GroupKind() {
			group, _, _ := unstructured.NestedString(doc.Object.Object, "spec", "group")
			groups[group] = true
		}
	}
	if len(groups) == 0 {
		return Release{}, nil, fmt.Errorf("%s has no CustomResourceDefinition: write it with Cluster.Export, or add the release's manifests", path)
	}
	var shipped []manifest.Document
	var objects []*unstructured.Unstructured
	for _, doc := range docs {
		if groups[doc.Object.GroupVersionKind().Group] {
			objects = append(objects, doc.Object)
		} else {
			shipped = append(shipped, doc)
		}
	}
	return Release{Name: path, Manifests: manifest.Join(shipped)}, objects, nil
}
