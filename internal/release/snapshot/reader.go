package snapshot

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apiserver/pkg/authentication/user"
	"k8s.io/client-go/discovery"
	"k8s.io/client-go/dynamic"
	appsv1 "k8s.io/client-go/kubernetes/typed/apps/v1"
	"k8s.io/client-go/metadata"
	"k8s.io/client-go/rest"

	"github.com/kubeskew/skew/internal/check/quoting"
	"github.com/kubeskew/skew/internal/release/rbac"
)

const (
	// defaultTimeout is beyond the API server's own, so it ends only a request that gets no answer.
	defaultTimeout = 2 * time.Minute
	pageSize       = 500
	// maxExpiries is how often a list goes on after the server has forgotten where it was.
	maxExpiries = 5
)

// reader lists in pages, and gathers the failures, so that a user learns of every missing right at once.
type reader struct {
	discovery *discovery.DiscoveryClient
	apps      appsv1.AppsV1Interface
	dynamic   dynamic.Interface
	metadata  metadata.Interface
	quote     *quoting.Quoter
	failures  []error
}

func newReader(config *rest.Config, quoter *quoting.Quoter) (*reader, error) {
	config = rest.CopyConfig(config)
	// Requests go one at a time, which is limit enough. A deprecated version is no news here.
	config.QPS, config.WarningHandler = -1, rest.NoWarnings{}
	transport, err := rest.TransportFor(config)
	if err != nil {
		return nil, err
	}
	client := &http.Client{Transport: transport, Timeout: cmp.Or(config.Timeout, defaultTimeout), CheckRedirect: func(req *http.Request, _ []*http.Request) error {
		return fmt.Errorf("the server redirects to %s, which is not followed", req.URL.Host)
	}}
	r := &reader{quote: quoter}
	var dynamicErr, metadataErr, appsErr, discoveryErr error
	r.discovery, discoveryErr = discovery.NewDiscoveryClientForConfigAndClient(config, client)
	r.dynamic, dynamicErr = dynamic.NewForConfigAndClient(config, client)
	r.metadata, metadataErr = metadata.NewForConfigAndClient(config, client)
	r.apps, appsErr = appsv1.NewForConfigAndClient(config, client)
	return r, errors.Join(discoveryErr, dynamicErr, metadataErr, appsErr)
}

// serves reports whether the server has a resource.
func (r *reader) serves(ctx context.Context, resource schema.GroupVersionResource) bool {
	var served metav1.APIResourceList
	err := r.discovery.RESTClient().Get().AbsPath("/apis", resource.Group, resource.Version).Do(ctx).Into(&served)
	if err != nil && !apierrors.IsNotFound(err) {
		r.fail("discover", resource.GroupResource(), err)
	}
	return slices.ContainsFunc(served.APIResources, func(api metav1.APIResource) bool { return api.Name == resource.Resource })
}

// query is one list.
type query struct {
	resource schema.GroupVersionResource
	// namespace and name narrow it, if they are set.
	namespace, name string
	selector        string // of labels
	// isOptional is set for a resource that an older server lacks.
	isOptional bool
	// ifForbidden, if set, is called where a list that is not allowed would be a failure.
	ifForbidden func()
}

// list calls visit for each object, and reports whether the list could be read.
func (r *reader) list(ctx context.Context, q query, visit func(*unstructured.Unstructured)) bool {
	return r.page(ctx, q, func(ctx context.Context, options metav1.ListOptions) (runtime.Object, error) {
		return r.dynamic.Resource(q.resource).Namespace(q.namespace).List(ctx, options)
	}, func(obj runtime.Object) { visit(obj.(*unstructured.Unstructured)) })
}

// listMetadata is list for when the rest of an object is not to be fetched.
func (r *reader) listMetadata(ctx context.Context, q query, visit func(*metav1.PartialObjectMetadata)) bool {
	return r.page(ctx, q, func(ctx context.Context, options metav1.ListOptions) (runtime.Object, error) {
		return r.metadata.Resource(q.resource).Namespace(q.namespace).List(ctx, options)
	}, func(obj runtime.Object) { visit(obj.(*metav1.PartialObjectMetadata)) })
}

type listFunc func(context.Context, metav1.ListOptions) (runtime.Object, error)

func (r *reader) page(ctx context.Context, q query, list listFunc, visit func(runtime.Object)) bool {
	options := metav1.ListOptions{Limit: pageSize, LabelSelector: q.selector}
	if q.name != "" {
		options.FieldSelector = fields.OneTermEqualSelector("metadata.name", q.name).String()
	}
	err := eachItem(ctx, options, list, visit)
	switch {
	case err == nil, q.isOptional && apierrors.IsNotFound(err):
	case q.ifForbidden != nil && apierrors.IsForbidden(err):
		q.ifForbidden()
	default:
		r.fail("list", q.resource.GroupResource(), r.quoteAnswer(err))
	}
	return err == nil
}

// eachItem visits each object once. Unlike client-go's pager it outlives a continue token, which
// expires within minutes: objects are checked one by one, so they need not be of one moment.
func eachItem(ctx context.Context, options metav1.ListOptions, list listFunc, visit func(runtime.Object)) error {
	seen := map[types.NamespacedName]bool{}
	for expiries := 0; ; {
		page, err := list(ctx, options)
		if status := apierrors.APIStatus(nil); options.Continue != "" && errors.As(err, &status) && status.Status().Code == http.StatusGone && expiries < maxExpiries {
			options.Continue, expiries = status.Status().Continue, expiries+1 // Without a new token, it starts again.
			continue
		}
		if err == nil {
			err = meta.EachListItem(page, func(item runtime.Object) error {
				obj := item.(metav1.Object)
				if name := (types.NamespacedName{Namespace: obj.GetNamespace(), Name: obj.GetName()}); !seen[name] {
					seen[name] = true
					visit(item)
				}
				return nil
			})
		}
		if err != nil {
			return err
		}
		if options.Continue = page.(metav1.ListInterface).GetContinue(); options.Continue == "" {
			return nil
		}
	}
}

// quoteAnswer quotes the error of a list, unless no answer came.
func (r *reader) quoteAnswer(err error) error {
	var status apierrors.APIStatus
	switch unanswered := (*url.Error)(nil); {
	case errors.As(err, &unanswered), errors.Is(err, context.Canceled):
		return err
	case errors.As(err, &status):
		code := int(status.Status().Code)
		return fmt.Errorf("%d %s: %w", code, http.StatusText(code), r.quote.Error(err))
	}
	return r.quote.Error(err)
}

func (r *reader) fail(verb string, resource schema.GroupResource, err error) {
	var said string
	if status := apierrors.APIStatus(nil); errors.As(err, &status) {
		said = status.Status().Message
	}
	line := fmt.Sprintf("could not %s %s: %v", verb, resource, err)
	switch {
	case apierrors.IsUnauthorized(err):
		line = "the server does not accept your credentials: log in again, or check the user of the context"
	case !apierrors.IsForbidden(err):
	case strings.Contains(said, strconv.Quote(user.Anonymous)):
		line = "the request is anonymous: log in, or check the user of the context"
	case strings.Contains(said, "cannot impersonate"):
		line = "not allowed to impersonate: leave out --as and --as-group"
	case strings.Contains(said, "cannot "+verb+" resource"):
		line = fmt.Sprintf("not allowed to %s %s: add the rule %s to your role", verb, resource, ruleFor(verb, resource))
	default:
		line += "; that is not how a missing rule is refused, so look for a proxy or another authorizer in between"
	}
	if !slices.ContainsFunc(r.failures, func(known error) bool { return known.Error() == line }) {
		r.failures = append(r.failures, errors.New(line))
	}
}

func ruleFor(verb string, resource schema.GroupResource) string {
	return rbac.Rule{PolicyRule: rbac.Request{Verb: verb, Group: resource.Group, Resource: resource.Resource}.Rule()}.YAML()
}
