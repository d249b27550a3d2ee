package builtin

import (
	"cmp"
	"context"

	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	utiljson "k8s.io/apimachinery/pkg/util/json"
	"k8s.io/apimachinery/pkg/util/validation/field"
	"k8s.io/apimachinery/pkg/util/version"

	"github.com/kubeskew/skew/internal/release"
)

// This file judges the manifests of a release's own objects, with no server.

// Refusals returns what the API server has against a manifest, as a new object or applied over the
// object that old has made. old may be nil. It is an error if a field has the wrong type.
func (k *Kind) Refusals(manifest, old *release.Object) (field.ErrorList, error) {
	s, ctx := strategy{kind: k}, context.Background()
	obj, err := k.decodeManifest(manifest)
	if err != nil {
		return nil, err
	}
	if old == nil {
		s.PrepareForCreate(ctx, obj)
		return s.Validate(ctx, obj), nil
	}
	stored, err := k.decodeManifest(old)
	if err != nil {
		return nil, err
	}
	s.PrepareForCreate(ctx, stored)
	switch stored := stored.(type) {
	case *batchv1.Job: // An apply keeps the selector that the server has made up.
		s.PrepareForCreate(ctx, obj)
	case *corev1.PersistentVolumeClaim:
		stored.Status = corev1.PersistentVolumeClaimStatus{Phase: corev1.ClaimBound, Capacity: stored.Spec.Resources.Requests}
	}
	s.PrepareForUpdate(ctx, obj, stored)
	return s.ValidateUpdate(ctx, obj, stored), nil
}

func (k *Kind) decodeManifest(o *release.Object) (runtime.Object, error) {
	obj := k.empty()
	if err := utiljson.Unmarshal(o.Document.JSON, obj); err != nil {
		return nil, err
	}
	obj.(metav1.Object).SetNamespace(o.ID.Namespace)
	obj.(metav1.Object).SetUID("applied")
	catalog().scheme.Default(obj)
	return obj, nil
}

// typesGone has the minor version that removed each of the kinds whose Go types have left k8s.io/api, or were never in it.
var typesGone = map[string]uint{
	"extensions/v1beta1, Kind=PodSecurityPolicy":        16,
	"apiregistration.k8s.io/v1beta1, Kind=APIService":   22,
	"policy/v1beta1, Kind=PodSecurityPolicy":            25,
	"autoscaling/v2beta1, Kind=HorizontalPodAutoscaler": 25,
	"autoscaling/v2beta2, Kind=HorizontalPodAutoscaler": 26,
}

// Lifetime returns the version of Kubernetes that first serves a kind, and the first that no longer
// does. Either is nil if it is not known.
func Lifetime(kind schema.GroupVersionKind) (introduced, removed *version.Version) {
	known := func(major, minor int) *version.Version {
		if major == 0 {
			return nil
		}
		return version.MajorMinor(uint(major), uint(minor))
	}
	obj, _ := catalog().scheme.New(kind)
	if l, ok := obj.(interface{ APILifecycleIntroduced() (int, int) }); ok {
		introduced = known(l.APILifecycleIntroduced())
	}
	if l, ok := obj.(interface{ APILifecycleRemoved() (int, int) }); ok {
		removed = known(l.APILifecycleRemoved())
	}
	if minor, isGone := typesGone[kind.String()]; isGone {
		removed = cmp.Or(removed, version.MajorMinor(1, minor))
	}
	return introduced, removed
}
