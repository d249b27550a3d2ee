package snapshot

import (
	"context"
	"errors"
	"fmt"
	"strings"

	corev1 "k8s.io/api/core/v1"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/kubeskew/skew/internal/release"
)

var crdResource = release.CRDKind.GroupVersion().WithResource("customresourcedefinitions")

// readCRDs reads those that the release ships.
func (r *reading) readCRDs(ctx context.Context) error {
	var missing []string
	for _, shipped := range r.shipped.CRDs {
		if !r.readCRD(ctx, shipped.Name) {
			missing = append(missing, shipped.Name)
		}
		if len(r.failures) > 0 {
			return errors.Join(r.failures...)
		}
	}
	if len(missing) > 0 && len(missing) < len(r.shipped.CRDs) {
		r.notef("not installed yet, and so with no object to harm: %s", some(missing))
	}
	return nil
}

func (r *reading) readCRD(ctx context.Context, name string) (isInstalled bool) {
	live, err := r.dynamic.Resource(crdResource).Get(ctx, name, metav1.GetOptions{})
	crd := &apiextensionsv1.CustomResourceDefinition{}
	if err == nil {
		err = runtime.DefaultUnstructuredConverter.FromUnstructured(live.Object, crd)
	}
	if err == nil {
		delete(crd.Annotations, corev1.LastAppliedConfigAnnotation)
		r.fixture.CRDs = append(r.fixture.CRDs, crd)
	} else if !apierrors.IsNotFound(err) {
		r.fail("get", crdResource.GroupResource(), err)
	}
	return err == nil
}

// readDroppedCRDs adds those that the release lacks, and that its Helm release or one of its API groups has.
func (r *reading) readDroppedCRDs(ctx context.Context) {
	var dropped []string
	q := query{resource: crdResource, ifForbidden: func() {
		r.server.Unread = append(r.server.Unread, "the CRDs that the release drops")
		r.notef("to find the CRDs that the release drops, add the rule %s to your role", ruleFor("list", crdResource.GroupResource()))
	}}
	r.listMetadata(ctx, q, func(crd *metav1.PartialObjectMetadata) {
		_, group, _ := strings.Cut(crd.Name, ".")
		if r.shipped.CRD(crd.Name) == nil && (r.isOwner[release.HelmReleaseOf(crd.Annotations)] || r.shipped.Defines(group)) {
			dropped = append(dropped, crd.Name)
		}
	})
	for _, name := range dropped {
		r.readCRD(ctx, name)
	}
}

// isDoomed reports whether Helm would delete a CRD.
func (r *reading) isDoomed(crd *apiextensionsv1.CustomResourceDefinition) bool {
	shipped := r.shipped.Bundle.Get(release.CRDID(crd.Name))
	leavesTemplates := shipped == nil || shipped.Placement() == release.CRDFolder || shipped.Placement() == release.Hook
	return leavesTemplates && r.isOwner[release.HelmReleaseOf(crd.Annotations)] && crd.Annotations[release.HelmPolicy] != "keep"
}

// some lists a few names, and counts the rest.
func some(names []string) string {
	const maxNamed = 3
	if more := len(names) - maxNamed; more > 0 {
		return fmt.Sprintf("%s and %d more", strings.Join(names[:maxNamed], ", "), more)
	}
	return strings.Join(names, ", ")
}
