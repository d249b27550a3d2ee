package clients

import (
	"context"
	"fmt"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/jsonmergepatch"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/rest"

	"github.com/kubeskew/skew/internal/fieldtype"
	"github.com/kubeskew/skew/internal/jsontree"
)

// Client writes the objects of one resource, in one namespace. It is for one
// goroutine.
type Client struct {
	api      dynamic.ResourceInterface
	goType   *fieldtype.Shape
	warnings warnings
}

type warnings []string

func (w *warnings) HandleWarningHeader(_ int, _, text string) { *w = append(*w, text) }

// New returns a Client. The namespace is empty for a cluster-scoped resource.
func New(config *rest.Config, resource schema.GroupVersionResource, namespace string, goType *fieldtype.Shape) (*Client, error) {
	c := &Client{goType: goType}
	config = rest.CopyConfig(config)
	config.WarningHandler = &c.warnings
	api, err := dynamic.NewForConfig(config)
	if err != nil {
		return nil, err
	}
	c.api = api.Resource(resource).Namespace(namespace)
	return c, nil
}

// Answer is what came of a write.
type Answer struct {
	// Object is what is stored now. It is nil with an error.
	Object   *jsontree.Value
	Warnings []string
	Err      error
}

// Send makes a write to the named object.
func (c *Client) Send(ctx context.Context, name string, w Write) Answer {
	c.warnings = nil
	obj, err := fromAPI(c.send(ctx, name, w))
	return Answer{Object: obj, Warnings: c.warnings, Err: err}
}

// Get returns the stored object.
func (c *Client) Get(ctx context.Context, name string) (*jsontree.Value, error) {
	return fromAPI(c.api.Get(ctx, name, metav1.GetOptions{}))
}

// AwaitCache returns once the API server's watch cache holds obj. A write that
// comes sooner is admitted twice: against the cached object, and then against obj.
func (c *Client) AwaitCache(ctx context.Context, obj *jsontree.Value) error {
	metadata := obj.Get("metadata")
	_, err := c.api.Get(ctx, metadata.Get("name").Text(), metav1.GetOptions{ResourceVersion: metadata.Get("resourceVersion").Text()})
	return err
}

// Delete removes an object, if it exists, in spite of its finalizers.
func (c *Client) Delete(ctx context.Context, name string) error {
	err := c.api.Delete(ctx, name, metav1.DeleteOptions{})
	if err == nil {
		_, err = c.api.Patch(ctx, name, types.MergePatchType, []byte(`{"metadata":{"finalizers":null}}`), metav1.PatchOptions{})
	}
	if apierrors.IsNotFound(err) {
		return nil
	}
	return err
}

func (c *Client) send(ctx context.Context, name string, w Write) (*unstructured.Unstructured, error) {
	manifest := w.Manifest.WithAt(jsontree.Fields("metadata", "name"), jsontree.NewString(name))
	switch w.Verb {
	case Create:
		return c.api.Create(ctx, manifest.Unstructured(), metav1.CreateOptions{FieldManager: w.manager()})
	case Apply, ForceApply:
		return c.api.Apply(ctx, name, manifest.Unstructured(), metav1.ApplyOptions{FieldManager: w.manager(), Force: w.Verb == ForceApply})
	case Delete:
		if err := c.api.Delete(ctx, name, metav1.DeleteOptions{}); err != nil {
			return nil, err
		}
		terminating, err := c.api.Get(ctx, name, metav1.GetOptions{})
		if apierrors.IsNotFound(err) {
			return &unstructured.Unstructured{Object: map[string]any{}}, nil
		}
		return terminating, err
	case ClientSideApply:
		return c.applyAsKubectl(ctx, name, manifest, w.manager())
	}
	stored, err := c.Get(ctx, name)
	if err != nil {
		return nil, err
	}
	switch w.Verb {
	case Replace:
		version := jsontree.Fields("metadata", "resourceVersion")
		return c.api.Update(ctx, manifest.WithAt(version, stored.At(version)).Unstructured(), metav1.UpdateOptions{FieldManager: w.manager()})
	case Patch:
		return c.patch(ctx, name, stored, w.edited(stored), stored, w.manager())
	case Update:
		typed := c.goType.Recode(w.edited(stored))
		if typed == nil {
			return nil, fmt.Errorf("%s cannot hold the edited object", c.goType.Go)
		}
		return c.api.Update(ctx, typed.Unstructured(), metav1.UpdateOptions{FieldManager: w.manager()})
	default:
		return nil, fmt.Errorf("%q is no verb", w.Verb)
	}
}

// applyAsKubectl leaves the manifest in an annotation, and removes what the last
// one had and this one lacks.
func (c *Client) applyAsKubectl(ctx context.Context, name string, manifest *jsontree.Value, manager string) (*unstructured.Unstructured, error) {
	lastApplied := jsontree.Fields("metadata", "annotations", corev1.LastAppliedConfigAnnotation)
	manifest = manifest.WithAt(lastApplied[:2], jsontree.NewObject(nil).Merge(manifest.At(lastApplied[:2]).Members()))
	manifest = manifest.WithAt(lastApplied, jsontree.NewString(manifest.String()+"\n"))
	stored, err := c.Get(ctx, name)
	if apierrors.IsNotFound(err) {
		return c.api.Create(ctx, manifest.Unstructured(), metav1.CreateOptions{FieldManager: manager})
	}
	if err != nil {
		return nil, err
	}
	last, err := jsontree.ParseString(stored.At(lastApplied).Text())
	if err != nil {
		last = jsontree.NewObject(nil) // this is the first apply
	}
	return c.patch(ctx, name, last, manifest, stored, manager)
}

// patch sends what stored lacks of wanted, and removes what only original has.
func (c *Client) patch(ctx context.Context, name string, original, wanted, stored *jsontree.Value, manager string) (*unstructured.Unstructured, error) {
	patch, err := jsonmergepatch.CreateThreeWayJSONMergePatch(original.JSON(), wanted.JSON(), stored.JSON())
	if err != nil {
		return nil, err
	}
	return c.api.Patch(ctx, name, types.MergePatchType, patch, metav1.PatchOptions{FieldManager: manager})
}

func fromAPI(obj *unstructured.Unstructured, err error) (*jsontree.Value, error) {
	if err != nil {
		return nil, err
	}
	return jsontree.From(obj.Object)
}
