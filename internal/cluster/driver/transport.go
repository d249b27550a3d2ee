package driver

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"net/url"
	"path"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	utiljson "k8s.io/apimachinery/pkg/util/json"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/apiserver/pkg/endpoints/request"
	clientgoscheme "k8s.io/client-go/kubernetes/scheme"
	toolscache "k8s.io/client-go/tools/cache"
)

// recorder is the transport of one actor. It puts each write into the journal, and
// brings the informers up to date before the write returns.
type recorder struct {
	*Driver
	actor string
}

// onlyKey is the context key under which a list names the one object that it is for.
type onlyKey struct{}

// cacheKey marks the list with which an informer fills itself.
type cacheKey struct{}

func (r recorder) RoundTrip(req *http.Request) (*http.Response, error) {
	parser := request.RequestInfoFactory{APIPrefixes: sets.NewString("api", "apis"), GrouplessAPIPrefixes: sets.NewString("api")}
	info, err := parser.NewRequestInfo(&http.Request{Method: req.Method, URL: req.URL})
	if err != nil {
		return nil, err
	}
	name, isNarrowed := req.Context().Value(onlyKey{}).(toolscache.ObjectName)
	isEvent := info.Resource == "events" && (info.APIGroup == "" || info.APIGroup == "events.k8s.io") && req.Method != http.MethodGet
	if r.guard != nil && r.actor == Manager && info.IsResourceRequest && !isNarrowed && !isEvent {
		req = req.Clone(req.Context())
		if answered := r.authorize(req, info); answered != nil {
			return answered, nil
		}
	}
	switch {
	case isNarrowed && info.Verb == "list":
		return r.send(narrowed(req, *info, name))
	case req.Method == http.MethodGet || !info.IsResourceRequest || req.URL.Query().Has("dryRun"), strings.HasSuffix(info.Resource, "accessreviews"):
		return r.send(req)
	case isEvent:
		return droppedEvent(req, info), nil
	}
	return r.write(req, info)
}

// send passes a request on, and notes if the server in memory has no answer to it.
func (r recorder) send(req *http.Request) (*http.Response, error) {
	resp, err := r.transport.RoundTrip(req)
	if err == nil && resp.StatusCode == http.StatusNotImplemented {
		r.Journal.Add(Write{unmodelled: refusalOf(resp).Message})
	}
	return resp, err
}

// narrowed returns a list request for one object, in the form that a server answers by key.
func narrowed(req *http.Request, info request.RequestInfo, name toolscache.ObjectName) *http.Request {
	req = req.Clone(req.Context())
	info.Namespace = cmp.Or(info.Namespace, name.Namespace)
	query := req.URL.Query()
	selectors := query.Get("fieldSelector") + "," + fields.OneTermEqualSelector("metadata.name", name.Name).String()
	query.Set("fieldSelector", strings.TrimPrefix(selectors, ","))
	req.URL.Path, req.URL.RawQuery = collectionPath(&info), query.Encode()
	return req
}

func collectionPath(info *request.RequestInfo) string {
	if info.Namespace == "" || (info.Resource == "namespaces" && info.APIGroup == "") {
		return path.Join("/", info.APIPrefix, info.APIGroup, info.APIVersion, info.Resource)
	}
	return path.Join("/", info.APIPrefix, info.APIGroup, info.APIVersion, "namespaces", info.Namespace, info.Resource)
}

// droppedEvent answers the write of an Event, which comes at a time of its own choosing.
func droppedEvent(req *http.Request, info *request.RequestInfo) *http.Response {
	drain(&req.Body)
	out := httptest.NewRecorder()
	out.Header().Set("Content-Type", runtime.ContentTypeJSON)
	_, _ = fmt.Fprintf(out, `{"apiVersion":%q,"kind":"Event"}`, path.Join(info.APIGroup, info.APIVersion))
	return out.Result()
}

func (r recorder) write(req *http.Request, info *request.RequestInfo) (*http.Response, error) {
	// The write may outlast its caller's patience, and the caches must not miss it.
	ctx := context.WithoutCancel(req.Context())
	req = req.Clone(req.Context())
	sent := drain(&req.Body)
	before := map[string]*unstructured.Unstructured{}
	switch {
	case info.Verb == "deletecollection":
		list := r.get(ctx, req, info, "")
		_ = list.EachListItem(func(item runtime.Object) error {
			obj := item.(*unstructured.Unstructured)
			before[obj.GetName()] = obj
			return nil
		})
	case info.Name != "":
		before[info.Name] = r.get(ctx, req, info, info.Name)
	}
	resp, err := r.send(req)
	if err != nil || resp.StatusCode == http.StatusNotImplemented {
		return resp, err
	}
	refusal := refusalOf(resp)
	var owner types.UID
	if info.Verb == "create" && info.Name == "" {
		if refusal == nil {
			sent = drain(&resp.Body) // The server may have made up the name.
		}
		meta := metadataIn(sent)
		before[cmp.Or(meta.GetName(), meta.GetGenerateName()+"*")] = nil
		if controller := metav1.GetControllerOf(meta); controller != nil {
			owner = controller.UID
		}
	}
	kind, _ := r.manager.GetRESTMapper().KindFor(schema.GroupVersionResource{Group: info.APIGroup, Version: info.APIVersion, Resource: info.Resource})
	for _, name := range sets.List(sets.KeySet(before)) {
		w := Write{
			Ref: Ref{Kind: kind.GroupKind(), Namespace: info.Namespace, Name: name}, Actor: r.actor, Verb: info.Verb, Subresource: info.Subresource,
			Before: before[name], After: before[name], Refusal: refusal, Owner: owner,
		}
		if kind.GroupKind() == (schema.GroupKind{Kind: "Namespace"}) {
			w.Namespace = ""
		}
		// A collection may be deleted in part.
		if refusal == nil || info.Verb == "deletecollection" {
			w.After = r.get(ctx, req, info, name)
		}
		r.Journal.Add(w)
		if w.Changed() {
			r.guard.track(w.Ref, w.After)
		}
		for _, i := range r.informers.list() {
			if i.kind == w.Kind && w.Changed() {
				i.refresh(ctx, toolscache.NewObjectName(w.Namespace, name))
			}
		}
	}
	return resp, nil
}

// get reads an object of the resource that req writes to, or returns nil. For the name ""
// it returns the list that req selects, which is empty if it cannot be read.
func (r recorder) get(ctx context.Context, req *http.Request, info *request.RequestInfo, name string) *unstructured.Unstructured {
	target := url.URL{Scheme: req.URL.Scheme, Host: req.URL.Host, Path: path.Join(collectionPath(info), name)}
	var missing *unstructured.Unstructured
	if name == "" {
		target.RawQuery, missing = req.URL.RawQuery, &unstructured.Unstructured{}
	}
	read := &http.Request{Method: http.MethodGet, URL: &target, Header: http.Header{"Accept": {runtime.ContentTypeJSON}}}
	resp, err := r.transport.RoundTrip(read.WithContext(ctx)) //nolint:bodyclose // drain closes it.
	if err != nil {
		return missing
	}
	obj := &unstructured.Unstructured{}
	if data := drain(&resp.Body); resp.StatusCode != http.StatusOK || utiljson.Unmarshal(data, &obj.Object) != nil {
		return missing
	}
	return obj
}

// drain reads and closes a body, and leaves one with the same bytes in its place.
func drain(body *io.ReadCloser) []byte {
	if *body == nil {
		return nil
	}
	data, _ := io.ReadAll(*body) // A body that is cut short fails where it is decoded.
	_ = (*body).Close()
	*body = io.NopCloser(bytes.NewReader(data))
	return data
}

// refusalOf returns the status of a failed request, or nil.
func refusalOf(resp *http.Response) *metav1.Status {
	if resp.StatusCode < http.StatusBadRequest {
		return nil
	}
	status := &metav1.Status{Code: int32(resp.StatusCode), Message: resp.Status}
	_, _, _ = clientgoscheme.Codecs.UniversalDeserializer().Decode(drain(&resp.Body), nil, status)
	return status
}

// metadataIn returns the metadata of an object in JSON or protobuf.
func metadataIn(data []byte) metav1.Object {
	partial := &metav1.PartialObjectMetadata{}
	if json.Unmarshal(data, partial) != nil {
		obj, _, _ := clientgoscheme.Codecs.UniversalDeserializer().Decode(data, nil, nil)
		if builtin, ok := obj.(metav1.Object); ok {
			return builtin
		}
	}
	return partial
}
