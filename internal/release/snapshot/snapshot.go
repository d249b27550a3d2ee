// Package snapshot reads from a live cluster what an upgrade of one operator depends on.
// It sends nothing but GET requests, and those only to the configured server.
package snapshot

import (
	"context"
	"encoding/base64"
	"errors"
	"fmt"
	"slices"

	corev1 "k8s.io/api/core/v1"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/rest"

	"github.com/kubeskew/skew/internal/check/quoting"
	"github.com/kubeskew/skew/internal/release"
	"github.com/kubeskew/skew/internal/release/fixture"
	"github.com/kubeskew/skew/internal/release/manifest"
)

// Options say how much to read.
type Options struct {
	// Namespace, if set, leaves out the objects of all others.
	Namespace string
	// Children adds what the custom resources own.
	Children bool
	// Quoter words the server's errors. That of a conversion webhook may quote an object.
	Quoter *quoting.Quoter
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

	fixture fixture.Fixture
	crds    []*release.Resource
	objects []manifest.Document
	uids    map[types.UID]bool
	notes   []string
}

// Take reads the live form of a release's CRDs, the admission control on them, and their objects.
// If anything cannot be read, the error names all that could not.
func Take(ctx context.Context, config *rest.Config, shipped *release.Release, options Options) (*Snapshot, error) {
	reader, err := newReader(config, options.Quoter)
	if err != nil {
		return nil, err
	}
	r := &reading{reader: reader, Options: options, shipped: shipped, uids: map[types.UID]bool{}}
	if err := r.readCRDs(ctx); err != nil {
		return nil, err
	}
	for _, crd := range r.crds {
		r.readObjects(ctx, crd)
	}
	if r.Children {
		r.readChildren(ctx)
	}
	r.readAdmission(ctx)
	if err := errors.Join(r.failures...); err != nil {
		return nil, err
	}
	docs, err := r.fixture.Documents()
	return &Snapshot{Documents: append(docs, r.objects...), Notes: r.notes}, err
}

func (r *reading) notef(format string, args ...any) {
	if note := fmt.Sprintf(format, args...); !slices.Contains(r.notes, note) {
		r.notes = append(r.notes, note)
	}
}

func (r *reading) readCRDs(ctx context.Context) error {
	resource := release.CRDKind.GroupVersion().WithResource("customresourcedefinitions")
	for _, shipped := range r.shipped.CRDs {
		live, err := r.dynamic.Resource(resource).Get(ctx, shipped.Name, metav1.GetOptions{})
		if apierrors.IsNotFound(err) {
			r.notef("the CRD %s is not installed, so it has no object to harm", shipped.Name)
			continue
		}
		crd := &apiextensionsv1.CustomResourceDefinition{}
		if err == nil {
			err = runtime.DefaultUnstructuredConverter.FromUnstructured(live.Object, crd)
		}
		if err != nil {
			r.fail("get", resource.GroupResource(), err)
			return errors.Join(r.failures...)
		}
		delete(crd.Annotations, corev1.LastAppliedConfigAnnotation)
		r.fixture.CRDs, r.crds = append(r.fixture.CRDs, crd), append(r.crds, release.Describe(crd))
	}
	if len(r.crds) == 0 {
		return errors.New("none of the release's CRDs is installed: check --context and KUBECONFIG")
	}
	return nil
}

// readObjects reads at the storage version. Any other would show what conversion makes of an object.
func (r *reading) readObjects(ctx context.Context, crd *release.Resource) {
	version := crd.Storage
	if !crd.Serves(version) {
		i := slices.IndexFunc(crd.Versions, func(v *release.Version) bool { return v.Served })
		if i < 0 || crd.Converts {
			r.fail("list", crd.GroupResource(), fmt.Errorf("its storage version, %s, is not served: set served: true on it while you check", version))
			return
		}
		version = crd.Versions[i].Name // Conversion only relabels it.
	}
	count := 0
	isRead := r.list(ctx, query{resource: crd.GroupResource().WithVersion(version), namespace: r.namespaceFor(crd)}, func(obj *unstructured.Unstructured) {
		obj.SetGroupVersionKind(crd.Kind.WithVersion(crd.Storage))
		r.add(obj)
		if count++; r.Progress != nil {
			r.Progress(crd.Name, count)
		}
	})
	switch {
	case !isRead || count > 0:
	case r.namespaceFor(crd) != "":
		r.notef("%s has no objects in the namespace %s", crd.Name, r.Namespace)
	default:
		r.notef("%s has no objects", crd.Name)
	}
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
