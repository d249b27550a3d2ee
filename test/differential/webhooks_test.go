package differential_test

import (
	"cmp"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"slices"
	"strings"
	"sync"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	utiljson "k8s.io/apimachinery/pkg/util/json"
)

// puppet serves every webhook of a scenario. An admission webhook does what the
// object's annotation of the same name says:
//
//	{patch: [...]}    return that JSON patch
//	{response: {...}} merge that into the response
//	{review: {...}}   merge that into the review
//	{fail: 500}       return that status, or "panic" or "hang"
//	{only: UPDATE}    do so for that operation alone
//
// The conversion webhook obeys the annotation "convert" and the field "broken".
type puppet struct {
	mu     sync.Mutex
	calls  []map[string]any // the admission requests since take was last called
	broken bool
}

func (p *puppet) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	var review map[string]any
	body, err := io.ReadAll(r.Body)
	if err == nil {
		err = utiljson.Unmarshal(body, &review)
	}
	if err != nil {
		http.Error(w, err.Error(), http.StatusBadRequest)
		return
	}
	request := review["request"].(map[string]any)
	delete(review, "request")
	w.Header().Set("Content-Type", "application/json")
	if parts := strings.Split(r.URL.Path, "/"); parts[2] == "convert" {
		review["response"] = p.convert(request)
	} else if review = p.admit(w, r, parts[2], parts[3], review, request); review == nil {
		return
	}
	_ = json.NewEncoder(w).Encode(review) // The caller reports a broken answer.
}

func (p *puppet) admit(w http.ResponseWriter, r *http.Request, kind, name string, review, request map[string]any) map[string]any {
	response := map[string]any{"uid": request["uid"], "allowed": true}
	obj, _ := request["object"].(map[string]any)
	if obj == nil {
		obj = request["oldObject"].(map[string]any)
	}
	orders := parse(cmp.Or((&unstructured.Unstructured{Object: obj}).GetAnnotations()[name], "{}"))
	if only, ok := orders["only"]; ok && only != request["operation"] {
		orders = nil
	}
	request["webhook"], request["review"], request["timeout"] = kind+"/"+name, review["apiVersion"], r.URL.Query().Get("timeout")
	delete(request, "uid")
	request["userInfo"] = request["userInfo"].(map[string]any)["username"]
	p.mu.Lock()
	p.calls = append(p.calls, request)
	p.mu.Unlock()

	switch fail := orders["fail"]; fail {
	case nil:
	case "panic":
		panic("on purpose")
	case "hang":
		<-r.Context().Done()
		return nil
	default:
		w.WriteHeader(int(fail.(int64)))
		return nil
	}
	if patch, ok := orders["patch"]; ok {
		response["patchType"], response["patch"] = "JSONPatch", base64.StdEncoding.EncodeToString([]byte(toJSON(patch)))
	}
	if more, ok := orders["response"]; ok {
		response = merge(response, toJSON(more))
	}
	review["response"] = response
	if more, ok := orders["review"]; ok {
		review = merge(review, toJSON(more))
	}
	return review
}

// take returns and forgets the calls. Validating webhooks run in no order.
func (p *puppet) take() []map[string]any {
	p.mu.Lock()
	defer p.mu.Unlock()
	calls := p.calls
	p.calls = nil
	rank := func(call map[string]any) string {
		if name := call["webhook"].(string); strings.HasPrefix(name, "Validating") {
			return name
		}
		return ""
	}
	slices.SortStableFunc(calls, func(a, b map[string]any) int { return cmp.Compare(rank(a), rank(b)) })
	return calls
}

func (p *puppet) convert(request map[string]any) map[string]any {
	response := map[string]any{"uid": request["uid"], "result": map[string]any{"status": "Success"}}
	var converted []any
	for _, item := range request["objects"].([]any) {
		obj := &unstructured.Unstructured{Object: item.(map[string]any)}
		orders := parse(cmp.Or(obj.GetAnnotations()["convert"], "{}"))
		convertThing(obj, request["desiredAPIVersion"].(string))
		if more, ok := orders["object"]; ok {
			obj.Object = merge(obj.Object, toJSON(more))
		}
		if size, ok := orders["pad"].(int64); ok {
			obj.Object = merge(obj.Object, fmt.Sprintf(`{metadata: {annotations: {pad: %s}}}`, strings.Repeat("x", int(size))))
		}
		converted = append(converted, obj.Object)
		response["convertedObjects"] = converted
		if more, ok := orders["response"]; ok {
			response = merge(response, toJSON(more))
		}
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.broken {
		response["result"] = map[string]any{"status": "Failure", "message": "broken on purpose"}
	}
	return response
}

// convertThing converts between v1, which has spec.size, and later versions,
// which call it spec.replicas. Going to v1 it drops spec.lossy, keeps spec.kept
// and status.count in an annotation each, and spec.a and spec.b in a shared one.
func convertThing(obj *unstructured.Unstructured, to string) {
	wasOld, isOld := strings.HasSuffix(obj.GetAPIVersion(), "/v1"), strings.HasSuffix(to, "/v1")
	obj.SetAPIVersion(to)
	if obj.Object["metadata"] == nil {
		obj.Object["metadata"] = map[string]any{}
	}
	if wasOld == isOld {
		return
	}
	spec, _ := obj.Object["spec"].(map[string]any)
	from, into := "size", "replicas"
	if isOld {
		from, into = into, from
		delete(spec, "lossy")
	}
	if value, ok := spec[from]; ok {
		delete(spec, from)
		spec[into] = value
	}
	annotations := obj.GetAnnotations()
	if annotations == nil {
		annotations = map[string]string{}
	}
	for key, paths := range map[string][][]string{
		"kept": {{"spec", "kept"}}, "count": {{"status", "count"}}, "blob": {{"spec", "a"}, {"spec", "b"}},
	} {
		stash := parse(cmp.Or(annotations[key], "{}"))
		delete(annotations, key)
		for _, path := range paths {
			value, found, _ := unstructured.NestedFieldNoCopy(obj.Object, path...)
			if isOld && found {
				stash[path[1]] = value
				unstructured.RemoveNestedField(obj.Object, path...)
			} else if value, ok := stash[path[1]]; ok && !isOld {
				_ = unstructured.SetNestedField(obj.Object, value, path...) // A null parent takes nothing back.
			}
		}
		if isOld && len(stash) > 0 {
			annotations[key] = toJSON(stash)
		}
	}
	if len(annotations) == 0 {
		annotations = nil
	}
	obj.SetAnnotations(annotations)
}
