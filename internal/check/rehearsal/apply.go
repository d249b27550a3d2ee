package rehearsal

import (
	"cmp"
	"context"
	"encoding/base64"
	"fmt"
	"slices"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/kubeskew/skew/internal/check/finding"
	"github.com/kubeskew/skew/internal/cluster/driver"
	"github.com/kubeskew/skew/internal/cluster/real/node"
	"github.com/kubeskew/skew/internal/jsontree"
	"github.com/kubeskew/skew/internal/release"
	"github.com/kubeskew/skew/internal/release/manifest"
)

// This file applies one shipped object. It changes as little as lets it run: one replica, a note
// of which release a Pod is of, and a certificate in place of cert-manager's.

func (in *installing) applyAll(ctx context.Context, objects release.Bundle) error {
	for _, o := range objects {
		if err := in.apply(ctx, o); err != nil {
			return err
		}
	}
	return nil
}

func (in *installing) apply(ctx context.Context, o *release.Object) error {
	by, isCustom := in.installer, in.Defines(o.ID.Kind.Group)
	if isCustom {
		by = in.user // The operator works on it as on any other.
	}
	obj, live := in.manifestOf(o), handleOf(o)
	err := by.Get(ctx, client.ObjectKeyFromObject(live), live)
	if isCaller(o) || o.Document.Kind == release.CRDKind {
		obj = in.withCA(obj, live)
	}
	switch {
	case meta.IsNoMatchError(err):
		if o.ID.Kind.Group != "cert-manager.io" {
			in.result.NotRun = append(in.result.NotRun, "objects of the kind "+o.ID.Kind.String())
		}
		return nil
	case err == nil && o.ID.Kind.Kind == "PersistentVolumeClaim":
		return nil // A cluster's has fields that no manifest gave it.
	case err == nil:
		old := cmp.Or(in.applied[o.ID], handleOf(o)).DeepCopy()
		old.SetAPIVersion(obj.GetAPIVersion())
		err = in.retry(ctx, func() error { return by.Patch(ctx, obj.DeepCopy(), client.MergeFrom(old)) })
	default:
		err = in.retry(ctx, func() error { return by.Create(ctx, obj.DeepCopy()) })
	}
	switch isRefusal := apierrors.ReasonForError(err) != metav1.StatusReasonUnknown; {
	case err != nil && (in.step == install || !isRefusal):
		return fmt.Errorf("%s cannot be installed: %s: %w", in.Release.Name, o.ID, in.logQuote.Error(err))
	case err != nil && !in.isAudited[o.ID.String()] && o.Document.Kind != release.CRDKind: // The replay reports a CRD.
		in.observe(finding.Observation{
			ID: finding.InstallRefused, Certainty: finding.Certain, Remedy: finding.ForInvalidManifest, Cause: finding.Cause{Key: o.ID.String()},
			Place: finding.Place{Object: o.ID.String(), Source: o.Document.Source}, Problem: "The API server refuses it: " + in.logQuote.About(o.ID.Kind).Message(err.Error()),
		})
	}
	// An administrator would delete it and try again, and the rest of the upgrade is still of interest.
	if err != nil && !isAPI(o) && !isCustom && by.Delete(ctx, live, client.PropagationPolicy(metav1.DeletePropagationOrphan)) == nil {
		err = in.until(ctx, startTime/4, func() bool { return !apierrors.IsAlreadyExists(by.Create(ctx, obj.DeepCopy())) })
	} else if err != nil {
		return nil
	}
	in.applied[o.ID] = obj
	return err
}

func handleOf(o *release.Object) *unstructured.Unstructured {
	handle := &unstructured.Unstructured{}
	handle.SetGroupVersionKind(o.Document.Kind)
	handle.SetNamespace(o.ID.Namespace)
	handle.SetName(o.ID.Name)
	return handle
}

func (in *installing) remove(ctx context.Context, id release.ID) error {
	obj := in.applied[id]
	if delete(in.applied, id); obj == nil {
		return nil
	}
	return client.IgnoreNotFound(in.installer.Delete(ctx, obj, client.PropagationPolicy(metav1.DeletePropagationBackground)))
}

func (in *installing) manifestOf(o *release.Object) *unstructured.Unstructured {
	obj := o.Document.Object()
	obj.SetNamespace(o.ID.Namespace)
	delete(obj.Object, "status")
	set := func(value any, path ...string) { _ = unstructured.SetNestedField(obj.Object, value, path...) } // The server refuses any other form.
	if o.PodTemplate() != nil {
		annotations, _, _ := unstructured.NestedMap(obj.Object, "spec", "template", "metadata", "annotations")
		if annotations == nil {
			annotations = map[string]any{}
		}
		annotations[node.ReleaseAnnotation], annotations[node.WorkloadAnnotation] = string(in.step), o.ID.String()
		set(annotations, "spec", "template", "metadata", "annotations")
	}
	if o.PodTemplate() != nil && o.Value.Get("spec").Get("replicas") != nil {
		set(int64(1), "spec", "replicas")
	}
	if o.PodTemplate() != nil && o.Value.Get("spec").Get("strategy").Get("type").Text() == "Recreate" {
		set(nil, "spec", "strategy", "rollingUpdate") // A client-side apply removes it too.
	}
	return obj
}

// withCA gives each call of the operator a CA to trust. One that the operator or a hook has put there stays.
func (in *installing) withCA(obj, live *unstructured.Unstructured) *unstructured.Unstructured {
	const shortestCA = 100 // Manifests have placeholders, such as an encoded line break.
	ca := jsontree.NewString(base64.StdEncoding.EncodeToString(in.certificate))
	jsontree.FromDecoded(live.Object).Leaves(nil, func(path jsontree.Path, v *jsontree.Value) {
		if path[len(path)-1].Key == "caBundle" && len(v.Text()) > shortestCA {
			ca = v
		}
	})
	whole := jsontree.FromDecoded(obj.Object)
	for _, ref := range (&release.Object{Document: manifest.Document{Kind: obj.GroupVersionKind()}, ID: driver.RefOf(obj), Value: whole}).References() {
		path := ref.Path[:len(ref.Path)-1].Child(jsontree.Field("caBundle"))
		// The key of a cluster's CA is in a Secret, which was not read.
		if len(whole.At(path).Text()) <= shortestCA || in.Server != nil {
			whole = whole.WithAt(path, ca)
		}
	}
	return whole.Unstructured()
}

// makeUpSecrets makes those that the operator's Pods need and nothing here provides, such as cert-manager's.
func (in *installing) makeUpSecrets(ctx context.Context) error {
	keys := map[release.ID][]string{}
	for _, o := range in.Bundle {
		if name := o.Value.Get("spec").Get("secretName").Text(); o.ID.Kind.String() == "Certificate.cert-manager.io" {
			keys[release.ID{Kind: corev1.SchemeGroupVersion.WithKind("Secret").GroupKind(), Namespace: o.ID.Namespace, Name: name}] = nil
		}
	}
	for _, w := range in.workloads() {
		for _, ref := range slices.DeleteFunc(w.References(), func(ref release.Reference) bool { return ref.To.Kind.Kind != "Secret" }) {
			for _, item := range append(w.Value.At(ref.Path).Get("items").Items(), w.Value.At(ref.Path)) {
				keys[ref.To] = append(keys[ref.To], item.Get("key").Text())
			}
		}
	}
	for id, wanted := range keys {
		secret := &corev1.Secret{
			ObjectMeta: metav1.ObjectMeta{Namespace: id.Namespace, Name: id.Name},
			Data:       map[string][]byte{corev1.TLSCertKey: in.certificate, corev1.TLSPrivateKeyKey: in.key, "ca.crt": in.certificate},
		}
		for _, key := range wanted {
			if key != "" && secret.Data[key] == nil {
				secret.Data[key] = []byte("made-up-by-skew")
			}
		}
		if err := in.installer.Create(ctx, secret); client.IgnoreAlreadyExists(err) != nil {
			return fmt.Errorf("making up %s: %w", id, err)
		}
	}
	return nil
}

// secrets returns all that are there, so that no log shows their values.
func (c *cluster) secrets(ctx context.Context) []*unstructured.Unstructured {
	all, _, _ := c.list(ctx, corev1.SchemeGroupVersion.WithKind("Secret").GroupKind()) // A server that is down has ended the rehearsal.
	return all
}
