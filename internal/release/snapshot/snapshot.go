// Package snapshot reads from a live cluster what an upgrade of one operator depends on.
// It sends nothing but GET requests, and those only to the configured server.
package snapshot

import (
	"cmp"
	"context"
	"encoding/base64"
	"errors"
	"fmt"
	"slices"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"

	"github.com/kubeskew/skew/internal/release"
	"github.com/kubeskew/skew/internal/release/fixture"
	"github.com/kubeskew/skew/internal/release/manifest"
	"github.com/kubeskew/skew/internal/release/schemas"
)

// Options say how much to read.
type Options struct {
	// Namespace, if set, leaves out the objects of all others.
	Namespace string
	// Children adds what the custom resources own.
	Children bool
	// Runnable keeps the operator's own objects whole, and adds the ConfigMaps that its Pods need.
	Runnable bool
	// IsUpgrade is set if the manifests are those of the next release, which may lack a CRD that is installed.
	IsUpgrade bool
	// Progress, if set, is told how many objects of a resource have been read.
	Progress func(resource string, count int)
}

// Snapshot is the state of a cluster.
type Snapshot struct {
	// Documents are those of a fixture.
	Documents []manifest.Document
	// Notes say what was not there, or was left out.
	Notes []string
}

// reading is a snapshot in progress.
type reading struct {
	*reader
	Options
	shipped *release.Release

	server  release.Server
	isOwner map[release.HelmRelease]bool
	// bundle is the operator's own objects.
	bundle  []*unstructured.Unstructured
	fixture fixture.Fixture
	crds    []*release.Resource
	objects []manifest.Document
	uids    map[types.UID]bool
	notes   []string
}

// Take reads the live form of a release, the admission control on its CRDs, and their objects.
// If anything that is needed cannot be read, the error names all that could not.
func (c *Cluster) Take(ctx context.Context, shipped *release.Release, options Options) (*Snapshot, error) {
	r := &reading{reader: c.reader, Options: options, shipped: shipped, server: c.Server, uids: map[types.UID]bool{}, isOwner: map[release.HelmRelease]bool{}}
	if err := r.readCRDs(ctx); err != nil {
		return nil, err
	}
	r.readBundle(ctx)
	if r.findOwners(); r.IsUpgrade {
		r.readDroppedCRDs(ctx)
	}
	r.readData(ctx)
	if len(r.failures) == 0 && !slices.ContainsFunc(r.fixture.CRDs, r.isAtStake) {
		return nil, cmp.Or(shipped.NeedCRD(), errors.New("none of the release's CRDs is installed: check --context and KUBECONFIG"))
	}
	if err := r.readAllObjects(ctx); err != nil {
		return nil, err
	}
	if r.Children {
		r.readChildren(ctx)
	}
	r.readAdmission(ctx)
	if err := errors.Join(r.failures...); err != nil {
		return nil, err
	}
	for _, crd := range r.fixture.CRDs {
		r.disown(crd)
	}
	for _, obj := range r.bundle {
		r.disown(obj)
		doc := fixture.Outline(documentOf(obj), true)
		if r.Runnable {
			doc = documentOf(asManifest(obj))
		}
		r.fixture.Shipped = append(r.fixture.Shipped, doc)
	}
	r.fixture.Shipped = append(r.fixture.Shipped, r.server.Document())
	docs, err := r.fixture.Documents()
	return &Snapshot{Documents: append(docs, r.objects...), Notes: r.notes}, err
}

// isAtStake reports whether the upgrade can do anything to the objects of a CRD.
func (r *reading) isAtStake(crd *apiextensionsv1.CustomResourceDefinition) bool {
	return r.shipped.CRD(crd.Name) != nil || r.isDoomed(crd)
}

// readAllObjects fails if it was to read one namespace and finds nothing there, as for a misspelt one.
func (r *reading) readAllObjects(ctx context.Context) error {
	var empty []string
	for _, crd := range r.fixture.CRDs {
		if !r.isAtStake(crd) {
			continue
		}
		resource := release.Describe(crd)
		namespace := r.namespaceFor(resource)
		if r.crds = append(r.crds, resource); r.isDoomed(crd) {
			namespace = "" // Those of every namespace go with it.
		}
		if r.readObjects(ctx, resource, query{namespace: namespace}) == 0 {
			empty = append(empty, crd.Name)
		}
	}
	isNarrowed := r.Namespace != "" && slices.ContainsFunc(r.crds, func(crd *release.Resource) bool { return crd.Namespaced })
	switch {
	case len(r.failures) > 0:
	case isNarrowed && !slices.ContainsFunc(r.objects, func(doc manifest.Document) bool { return doc.Namespace != "" }):
		return fmt.Errorf("the namespace %s holds no object of the release's kinds, so there is nothing to check: correct --namespace, or leave it out", r.Namespace)
	case len(empty) > 0:
		r.notef("no objects of %s", some(empty))
	}
	return nil
}

func (r *reading) notef(format string, args ...any) {
	if note := fmt.Sprintf(format, args...); !slices.Contains(r.notes, note) {
		r.notes = append(r.notes, note)
	}
}

// readObjects reads what q selects, and returns how many that is. It reads at the storage
// version, since any other would show what conversion or pruning makes of an object.
func (r *reading) readObjects(ctx context.Context, crd *release.Resource, q query) (count int) {
	storage := crd.Version(crd.Storage)
	i := slices.IndexFunc(crd.Versions, func(v *release.Version) bool {
		// Without a webhook conversion only relabels an object, and a version with all its fields shows it whole.
		isAlike := !storage.Served && !crd.Converts && (v.Shape == nil || storage.Shape != nil && len(schemas.GapBetween(storage.Shape, v.Shape).Pruned) == 0)
		return v.Served && (v == storage || isAlike)
	})
	if i < 0 {
		r.fail("list", crd.GroupResource(), fmt.Errorf("its storage version, %s, is not served, and no other shows the objects as they are stored: "+
			"set served: true on it while you check", crd.Storage))
		return 0
	}
	q.resource = crd.GroupResource().WithVersion(crd.Versions[i].Name)
	r.list(ctx, q, func(obj *unstructured.Unstructured) {
		obj.SetGroupVersionKind(crd.Kind.WithVersion(crd.Storage))
		r.add(obj)
		if count++; r.Progress != nil {
			r.Progress(crd.Name, count)
		}
	})
	return count
}

func (r *reading) namespaceFor(resource *release.Resource) string {
	if resource.Namespaced {
		return r.Namespace
	}
	return ""
}

// madeUpValue stands for each value of a Secret. Controllers expect its keys, and some panic without.
var madeUpValue = base64.StdEncoding.EncodeToString([]byte("made-up-by-skew"))

// add keeps an object as a fixture holds it, once.
func (r *reading) add(obj *unstructured.Unstructured) {
	if r.uids[obj.GetUID()] {
		return
	}
	r.uids[obj.GetUID()] = true
	// A pod template may quote the version of its configuration. Any other is noise.
	if kind := obj.GetKind(); kind != "ConfigMap" && kind != "Secret" {
		obj.SetResourceVersion("")
	}
	fixture.DropTimes(obj)
	if obj.GroupVersionKind().GroupKind() == (schema.GroupKind{Kind: "Secret"}) {
		// Many tools besides kubectl keep a copy of what they applied in an annotation.
		obj.SetAnnotations(nil)
		keys, _ := obj.Object["data"].(map[string]any)
		for key := range keys {
			keys[key] = madeUpValue
		}
		delete(obj.Object, "stringData")
	}
	r.objects = append(r.objects, documentOf(obj))
}

func documentOf(obj *unstructured.Unstructured) manifest.Document {
	doc, _ := manifest.NewDocument(obj, manifest.Source{}) // It was decoded from JSON.
	return doc
}
