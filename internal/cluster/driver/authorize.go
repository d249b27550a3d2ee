package driver

import (
	"bytes"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"path"
	"slices"

	authorizationv1 "k8s.io/api/authorization/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apiserver/pkg/endpoints/handlers/responsewriters"
	"k8s.io/apiserver/pkg/endpoints/request"
	clientgoscheme "k8s.io/client-go/kubernetes/scheme"
	"k8s.io/client-go/transport"

	"github.com/kubeskew/skew/internal/jsontree"
	"github.com/kubeskew/skew/internal/release/rbac"
)

// This file answers the operator's requests as the API server's authorizer does.

// authorize returns the answer to a request that the server is not to see, or else makes it that of its account.
func (r recorder) authorize(req *http.Request, info *request.RequestInfo) *http.Response {
	asked := rbac.Request{Group: info.APIGroup, Resource: path.Join(info.Resource, info.Subresource), Namespace: info.Namespace, Name: info.Name}
	if req.Context().Value(cacheKey{}) != nil {
		r.guard.require(ForCache, asked, "list", "watch")
		return nil
	}
	if info.Resource == "selfsubjectaccessreviews" {
		return r.review(req)
	}
	verbs := []string{info.Verb}
	isApply := req.Header.Get("Content-Type") == string(types.ApplyYAMLPatchType) || req.Header.Get("Content-Type") == string(types.ApplyCBORPatchType)
	if isApply && info.Subresource == "" && r.get(req.Context(), req, info, info.Name) == nil {
		verbs = append(verbs, "create")
	}
	account, isRefused := r.guard.require(ForRequest, asked, verbs...)
	if isRefused {
		return forbidden(info, fmt.Errorf("User %q cannot %s resource %q in API group %q", //nolint:staticcheck // Operators match the server's words.
			rbac.UserName(account), info.Verb, asked.Resource, asked.Group))
	}
	if info.APIGroup == rbacv1.GroupName && slices.Contains([]string{"create", "update", "patch"}, info.Verb) && r.escalates(req, info) {
		return forbidden(info, fmt.Errorf("user %q is attempting to grant RBAC permissions not currently held", rbac.UserName(account)))
	}
	req.Header.Set(transport.ImpersonateUserHeader, rbac.UserName(account))
	req.Header[transport.ImpersonateGroupHeader] = rbac.Groups(account)
	return nil
}

// escalates reports whether the write of a role or a binding gives what the operator lacks. Only a
// dry run shows what a patch comes to.
func (r recorder) escalates(req *http.Request, info *request.RequestInfo) bool {
	trial, query := req.Clone(req.Context()), req.URL.Query()
	query.Set("dryRun", metav1.DryRunAll)
	trial.URL.RawQuery, trial.Body = query.Encode(), io.NopCloser(bytes.NewReader(drain(&req.Body)))
	trial.Header.Set("Accept", runtime.ContentTypeJSON)
	resp, err := r.transport.RoundTrip(trial) //nolint:bodyclose // drain closes it.
	if err != nil {
		return false
	}
	result, err := jsontree.Parse(drain(&resp.Body))
	if err != nil || resp.StatusCode >= http.StatusBadRequest {
		return false // The write fails alike.
	}
	if info.Name != "" && changesOnlyOwnership(r.get(req.Context(), req, info, info.Name), result.Unstructured()) {
		return false
	}
	role := RefOf(result.Unstructured())
	d := r.guard.decide(func(account Ref) rbac.Decision {
		return r.guard.Policy.DecideGrant(account, role, result, info.Verb == "create")
	})
	d.Need, d.Namespace, d.Role = ForGrant, role.Namespace, role
	return r.guard.note(d)
}

// changesOnlyOwnership reports whether a write is such as the garbage collector makes, which the server lets pass.
func changesOnlyOwnership(old, next *unstructured.Unstructured) bool {
	if old == nil {
		return false
	}
	next.SetOwnerReferences(old.GetOwnerReferences())
	next.SetFinalizers(old.GetFinalizers())
	next.SetManagedFields(old.GetManagedFields())
	return jsontree.Equal(jsontree.FromDecoded(old.Object), jsontree.FromDecoded(next.Object))
}

// review tells an operator that asks what it may do. That is no denial.
func (r recorder) review(req *http.Request) *http.Response {
	sent, kind, _ := clientgoscheme.Codecs.UniversalDeserializer().Decode(drain(&req.Body), nil, nil)
	review, isReview := sent.(*authorizationv1.SelfSubjectAccessReview)
	if !isReview || review.Spec.ResourceAttributes == nil {
		return nil
	}
	a := review.Spec.ResourceAttributes
	asked := rbac.Request{Verb: a.Verb, Group: a.Group, Resource: path.Join(a.Resource, a.Subresource), Namespace: a.Namespace, Name: a.Name}
	d := r.guard.decide(func(account Ref) rbac.Decision { return r.guard.Policy.Decide(account, asked) })
	review.SetGroupVersionKind(*kind)
	review.Status.Allowed = d.IsAllowed() || d.Unknown != Ref{}
	return answer(http.StatusCreated, review)
}

func forbidden(info *request.RequestInfo, reason error) *http.Response {
	status := apierrors.NewForbidden(schema.GroupResource{Group: info.APIGroup, Resource: info.Resource}, info.Name, reason).Status()
	status.TypeMeta = metav1.TypeMeta{APIVersion: "v1", Kind: "Status"}
	return answer(http.StatusForbidden, &status)
}

func answer(code int, obj runtime.Object) *http.Response {
	out := httptest.NewRecorder()
	responsewriters.WriteRawJSON(code, obj, out)
	return out.Result()
}
