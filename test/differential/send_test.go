package differential_test

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"path"
	"slices"
	"strings"
	"time"

	metascheme "k8s.io/apimachinery/pkg/apis/meta/internalversion/scheme"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/serializer/protobuf"
	utiljson "k8s.io/apimachinery/pkg/util/json"
	"k8s.io/client-go/kubernetes/scheme"
)

func (c *side) url(s step) string {
	prefix, resource, namespace := path.Join("/apis", c.group, s.version), "things", "default"
	if s.kind != nil {
		prefix, resource, namespace = s.kind.prefix(), s.kind.plural, "$NS"
	}
	scope := "namespaces/" + cmp.Or(s.namespace, namespace)
	if s.namespace == "-" {
		scope = ""
	}
	return strings.TrimSuffix(c.cluster.Config().Host, "/") + path.Join(prefix, scope, resource, s.name, s.subresource) + "?" + strings.TrimPrefix(s.query, "&")
}

func (c *side) send(s step) outcome {
	last := c.last[s.name]
	expand := strings.NewReplacer("$GROUP", c.group, "$NS", namespaceOf(c.group), "$RV", last.resourceVersion, "$UID", last.uid, "$LISTED", c.listed, "$CONTINUE", c.token).Replace
	body := []byte(expand(s.body))
	if s.protobuf {
		body, s.contentType, s.accept = c.toProtobuf(body), runtime.ContentTypeProtobuf, runtime.ContentTypeProtobuf
	}
	ctx, cancel := context.WithTimeout(c.t.Context(), 2*time.Minute) // so that a missing event fails
	c.t.Cleanup(cancel)
	req, err := http.NewRequestWithContext(ctx, s.method, expand(c.url(s)), bytes.NewReader(body))
	must(c.t, err)
	req.Header.Set("Content-Type", cmp.Or(s.contentType, runtime.ContentTypeJSON))
	req.Header.Set("Accept", s.accept)
	req.Header.Set("User-Agent", "tester/v1")
	resp, err := c.client.Do(req)
	must(c.t, err)
	o := outcome{Code: resp.StatusCode, Warnings: slices.Sorted(slices.Values(resp.Header.Values("Warning")))}
	if strings.Contains(s.query, "watch=true") && o.Code == http.StatusOK {
		c.watch = json.NewDecoder(resp.Body)
		return o
	}
	data, err := io.ReadAll(resp.Body)
	must(c.t, errors.Join(err, resp.Body.Close()))
	if resp.Header.Get("Content-Type") == runtime.ContentTypeProtobuf {
		data = c.fromProtobuf(data)
	}
	// For a path that it does not serve, the real server may answer in plain text.
	noSuchPath := o.Code == http.StatusNotFound && strings.Contains(string(data), "could not find the requested resource")
	if utiljson.Unmarshal(data, &o.Body) != nil || noSuchPath {
		o.Body = nil
	}
	return o
}

func (c *side) toProtobuf(data []byte) []byte {
	if len(data) == 0 {
		return nil
	}
	obj, err := runtime.Decode(scheme.Codecs.UniversalDeserializer(), data)
	must(c.t, err)
	data, err = runtime.Encode(protobuf.NewSerializer(scheme.Scheme, scheme.Scheme), obj)
	must(c.t, err)
	return data
}

func (c *side) fromProtobuf(data []byte) []byte {
	obj, err := runtime.Decode(scheme.Codecs.UniversalDeserializer(), data)
	if runtime.IsNotRegisteredError(err) {
		obj, err = runtime.Decode(metascheme.Codecs.UniversalDeserializer(), data)
	}
	must(c.t, err)
	return []byte(toJSON(map[string]any{"protobuf": true, "kind": obj.GetObjectKind().GroupVersionKind().Kind, "spec": obj}))
}

// readEvents returns the next events of the open watch. Its end counts as one.
func (c *side) readEvents(n int) outcome {
	var events []any
	var summary string
	for range n {
		var raw json.RawMessage
		if err := c.watch.Decode(&raw); errors.Is(err, io.EOF) {
			summary += "END"
			break
		} else if err != nil {
			c.t.Fatalf("after %q: %v", summary, err)
		}
		var event map[string]any
		must(c.t, utiljson.Unmarshal(raw, &event))
		meta, _ := event["object"].(map[string]any)["metadata"].(map[string]any)
		summary += fmt.Sprint(event["type"], " ", cmp.Or(meta["name"], any("-")), " ")
		events = append(events, steady(event))
	}
	return outcome{Code: http.StatusOK, Called: summary, Body: map[string]any{"events": events}}
}
