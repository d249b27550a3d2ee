package memory

import (
	"context"
	"errors"
	"io"
	"net/http"
	"slices"
	"strings"

	authorizationv1 "k8s.io/api/authorization/v1"
	corev1 "k8s.io/api/core/v1"
	policyv1 "k8s.io/api/policy/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apiserver/pkg/endpoints/handlers/responsewriters"
	"k8s.io/apiserver/pkg/endpoints/request"
	"k8s.io/apiserver/pkg/registry/rest"
	apistorage "k8s.io/apiserver/pkg/storage"
	clientgoscheme "k8s.io/client-go/kubernetes/scheme"
	"k8s.io/utils/ptr"

	"github.com/kubeskew/skew/internal/cluster/memory/registry"
	"github.com/kubeskew/skew/internal/release"
)

// This file answers the creates that store no object: access reviews, and the binding and the
// eviction of a Pod. They pass no admission control.

// reviews are for discovery.
var reviews = []*release.Resource{review("SelfSubjectAccessReview", false), review("SubjectAccessReview", false), review("LocalSubjectAccessReview", true)}

func review(kind string, namespaced bool) *release.Resource {
	singular := strings.ToLower(kind)
	return &release.Resource{
		Name: singular + "s." + authorizationv1.GroupName, Kind: schema.GroupKind{Group: authorizationv1.GroupName, Kind: kind},
		Plural: singular + "s", Singular: singular, Namespaced: namespaced, Versions: []*release.Version{{Name: "v1", Served: true}},
	}
}

func isAction(info *request.RequestInfo) bool {
	isReview := slices.ContainsFunc(reviews, func(r *release.Resource) bool { return r.Name == resourceName(info) })
	isForPod := resourceName(info) == "pods" && (info.Subresource == "binding" || info.Subresource == "eviction")
	return info.Verb == "create" && (isReview || isForPod)
}

func (s *Server) act(w http.ResponseWriter, r *http.Request, info *request.RequestInfo) error {
	body, _ := io.ReadAll(io.LimitReader(r.Body, maxBodyBytes)) // One that is cut short does not decode.
	sent, kind, err := clientgoscheme.Codecs.UniversalDeserializer().Decode(body, nil, nil)
	if err != nil {
		return apierrors.NewBadRequest(err.Error())
	}
	sent.GetObjectKind().SetGroupVersionKind(*kind)
	pods, err := s.endpoint(s.Resource("pods"), registry.Route{Version: "v1"})
	if err != nil {
		return err
	}
	ctx := request.WithNamespace(r.Context(), info.Namespace)
	var answer runtime.Object = &metav1.Status{TypeMeta: metav1.TypeMeta{APIVersion: "v1", Kind: "Status"}, Status: metav1.StatusSuccess, Code: http.StatusCreated}
	switch sent := sent.(type) {
	case *authorizationv1.SelfSubjectAccessReview:
		sent.Status.Allowed, answer = true, sent
	case *authorizationv1.SubjectAccessReview:
		sent.Status.Allowed, answer = true, sent
	case *authorizationv1.LocalSubjectAccessReview:
		sent.Status.Allowed, answer = true, sent
	case *policyv1.Eviction:
		// A disruption budget would only put it off.
		options := ptr.Deref(sent.DeleteOptions, metav1.DeleteOptions{})
		options.DryRun = append(options.DryRun, r.URL.Query()["dryRun"]...)
		_, _, err = pods.Collection.Delete(ctx, info.Name, rest.ValidateAllObjectFunc, &options)
	case *corev1.Binding:
		err = bind(ctx, pods, info.Name, sent.Target.Name, r.URL.Query().Has("dryRun"))
	default:
		err = apierrors.NewBadRequest("a " + kind.String() + " cannot be sent here")
	}
	if err == nil {
		responsewriters.WriteRawJSON(http.StatusCreated, answer, w)
	}
	return err
}

func bind(ctx context.Context, pods *registry.Endpoint, name, node string, isDryRun bool) error {
	resource := pods.Scope.Resource.GroupResource()
	key, err := pods.Collection.KeyFunc(ctx, name)
	if err != nil {
		return err
	}
	err = pods.Collection.Storage.GuaranteedUpdate(ctx, key, &corev1.Pod{}, false, nil, apistorage.SimpleUpdate(func(obj runtime.Object) (runtime.Object, error) {
		pod := obj.(*corev1.Pod)
		if pod.Spec.NodeName != "" || len(pod.Spec.SchedulingGates) > 0 || pod.DeletionTimestamp != nil {
			return nil, apierrors.NewConflict(resource, name, errors.New("it has a node or a scheduling gate, or is being deleted"))
		}
		pod.Spec.NodeName = node
		return pod, nil
	}), isDryRun, nil)
	if apistorage.IsNotFound(err) {
		return apierrors.NewNotFound(resource, name)
	}
	return err
}
