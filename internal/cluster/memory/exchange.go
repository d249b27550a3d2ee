package memory

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"strings"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metascheme "k8s.io/apimachinery/pkg/apis/meta/internalversion/scheme"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apiserver/pkg/admission"
	"k8s.io/apiserver/pkg/audit"
	"k8s.io/apiserver/pkg/authorization/authorizerfactory"
	"k8s.io/apiserver/pkg/endpoints/handlers"
	"k8s.io/apiserver/pkg/endpoints/handlers/negotiation"
	"k8s.io/apiserver/pkg/endpoints/request"

	"github.com/kubeskew/skew/internal/cluster/memory/admit"
	"github.com/kubeskew/skew/internal/cluster/memory/registry"
	"github.com/kubeskew/skew/internal/release"
)

const (
	maxBodyBytes = 3 << 20
	// admissionTimeout ends the webhook calls of a write just before the handlers
	// give up on it, which they would log.
	admissionTimeout = 33 * time.Second
	minWatchTimeout  = 30 * time.Minute
)

// exchange is one request on its way through the API server's handlers.
//
// The handlers are given the exchange as their storage, their admission control and
// their field manager's converters. That serves two ends. They write to the process's
// log when an error is no status, or when the field manager fails, so they are shown
// neither. And they flatten errors into text, so the exchange keeps the cause.
type exchange struct {
	server *Server
	*registry.Endpoint
	info *request.RequestInfo
	// ctx is the client's. The handlers get one that never ends, for they log a write
	// that outlives its client.
	ctx context.Context
	// direct is set if the caller takes the result from the exchange, not from the response.
	direct bool

	// pass has the calls of admission control.
	pass   admit.Pass
	result runtime.Object
	err    error
	// cause is the typed error behind err, if the handlers met one on the way.
	cause error
	// untracked is set while the field manager has failed on an update, and was not told.
	untracked bool
}

func (s *Server) newExchange(r *release.Resource, info *request.RequestInfo) (*exchange, error) {
	e, err := s.endpoint(r, registry.Route{Version: info.APIVersion, Subresource: info.Subresource})
	if err != nil {
		return nil, err
	}
	if e == nil {
		return nil, s.errNoSubresource(r, info)
	}
	return &exchange{server: s, Endpoint: e, info: info, pass: admit.Pass{Cluster: lookup{s}}}, nil
}

// run hands the request to the API server's handler. If it returns an error, nothing was written.
func (x *exchange) run(w http.ResponseWriter, r *http.Request) (err error) {
	defer func() {
		// The API server, too, survives its libraries' panics on odd patches.
		if r := recover(); r != nil {
			reason, _, _ := strings.Cut(fmt.Sprint(r), "\n") // A stack follows.
			err = apierrors.NewInternalError(fmt.Errorf("the request caused a panic: %s", reason))
		}
	}()
	ctx := audit.WithAuditContext(request.WithReceivedTimestamp(request.WithRequestInfo(r.Context(), x.info), time.Now()))
	var cancel context.CancelFunc
	x.ctx, cancel = context.WithTimeout(ctx, admissionTimeout)
	defer cancel()
	if x.info.Verb != "watch" {
		ctx = context.WithoutCancel(ctx)
	}
	handler, err := x.handler(r)
	if err == nil {
		handler(w, r.WithContext(ctx))
	}
	return err
}

// handler builds the handler anew, since it wraps its admission control on each call.
func (x *exchange) handler(r *http.Request) (http.HandlerFunc, error) {
	scope, verb := x.Scope, x.info.Verb
	scope.MaxRequestBodyBytes, scope.Authorizer = maxBodyBytes, authorizerfactory.NewAlwaysAllowAuthorizer()
	scope.Convertor = convertor{ObjectConvertor: scope.Convertor, x: x}
	var err error
	switch verb {
	case "create", "update", "patch":
		isApply := verb == "patch" && strings.HasPrefix(r.Header.Get("Content-Type"), string(types.ApplyYAMLPatchType))
		scope.FieldManager, err = x.fieldManager(isApply)
	case "delete", "deletecollection":
		err = checkDeleteOptions(r)
	}
	switch storage := (storage{x}); {
	case err != nil:
		return nil, err
	case verb == "get":
		return handlers.GetResource(storage, &scope), nil
	case verb == "update":
		return handlers.UpdateResource(storage, &scope, x), nil
	case verb == "patch":
		return handlers.PatchResource(storage, &scope, x, x.PatchTypes), nil
	case x.Collection == nil:
		// A subresource has no other verb.
	case verb == "list", verb == "watch":
		return handlers.ListResource(storage, storage, &scope, verb == "watch", minWatchTimeout), nil
	case verb == "create":
		return handlers.CreateResource(storage, &scope, x), nil
	case verb == "delete":
		return handlers.DeleteResource(storage, true, &scope, x), nil
	case verb == "deletecollection":
		return handlers.DeleteCollection(storage, true, &scope, x), nil
	}
	return nil, apierrors.NewMethodNotSupported(scope.Resource.GroupResource(), verb)
}

// checkDeleteOptions fails on a body that the handler would log and then refuse.
func checkDeleteOptions(r *http.Request) error {
	body, err := io.ReadAll(io.LimitReader(r.Body, maxBodyBytes+1))
	r.Body = io.NopCloser(bytes.NewReader(body))
	format, unsupported := negotiation.NegotiateInputSerializer(r, false, metascheme.Codecs)
	if err != nil || len(body) == 0 || len(body) > maxBodyBytes || unsupported != nil {
		return err
	}
	kind, options := metav1.SchemeGroupVersion.WithKind("DeleteOptions"), &metav1.DeleteOptions{}
	decoded, _, err := metascheme.Codecs.DecoderToVersion(format.Serializer, kind.GroupVersion()).Decode(body, &kind, options)
	if err == nil && decoded != options {
		return errors.New("decoded object cannot be converted to DeleteOptions")
	}
	return err
}

// fail notes an error, and returns it as a status.
func (x *exchange) fail(err error) error {
	x.err = err
	if _, isStatus := err.(apierrors.APIStatus); isStatus || err == nil {
		return err
	}
	return &apierrors.StatusError{ErrStatus: statusOf(err)}
}

// Handles implements admission.Interface.
func (*exchange) Handles(admission.Operation) bool { return true }

// Admit implements admission.MutationInterface. It runs right after the field manager.
func (x *exchange) Admit(_ context.Context, a admission.Attributes, o admission.ObjectInterfaces) error {
	x.dropUntrackedFields(a)
	if x.Endpoint.Admit != nil {
		x.Endpoint.Admit(a)
	}
	var err error
	if x.pass.Chain, err = x.server.chain(); err == nil {
		done := observeMutation(x.ctx, a)
		err = x.pass.Admit(x.ctx, a, o)
		done()
	}
	return x.fail(err)
}

// Validate implements admission.ValidationInterface.
func (x *exchange) Validate(_ context.Context, a admission.Attributes, o admission.ObjectInterfaces) error {
	if release.IsAdmission(a.GetKind()) {
		return x.checkConfiguration(a.GetObject())
	}
	if x.Endpoint.Validate != nil {
		if err := x.Endpoint.Validate(x.ctx, a); err != nil {
			return err
		}
	}
	var err error
	if x.pass.Chain, err = x.server.chain(); err != nil {
		return err
	}
	return x.pass.Validate(x.ctx, a, o)
}

// checkConfiguration refuses a webhook configuration that could not be put into effect.
func (x *exchange) checkConfiguration(obj runtime.Object) error {
	if obj == nil {
		return nil
	}
	content, err := runtime.DefaultUnstructuredConverter.ToUnstructured(obj)
	if err == nil {
		_, err = x.server.Operator.newChain(documentOf(&unstructured.Unstructured{Object: content}))
	}
	if status := (*apierrors.StatusError)(nil); errors.As(err, &status) {
		return status
	}
	return err
}
