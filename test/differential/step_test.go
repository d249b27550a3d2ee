package differential_test

import (
	"fmt"
	"net/http"
	"strings"
)

// step is a request, or a change to the cluster. In a body, $GROUP, $RV and $UID
// stand for the API group and for what the cluster last said of the object, and $NS
// for the scenario's namespace. In a query, $LISTED and $CONTINUE are the last list's.
type step struct {
	method, version, name, subresource string
	namespace, query, contentType      string
	body                               string
	edit                               string // read the object, merge this in, and send that

	kind     *builtin // nil for a Thing
	accept   string
	protobuf bool
	events   int  // read that many from the open watch
	cached   bool // its outcome depends on a cache of the real server's, which lags behind the last step

	release *release
	trim    bool
	broken  *bool

	// Agreement alone would pass if a step missed the trap that it is for.
	why        string
	code       int
	has, lacks []string // in the outcome, as JSON
	loose      bool     // the message quotes the transport
	worded     bool     // compare the message, though the kind is built in
	since      int      // the oldest server that is known to behave so, by minor version
}

// thing returns an object as JSON. The fields are flow YAML without braces.
func thing(version, name, fields string) string {
	obj := parse("{" + fields + "}")
	meta, _ := obj["metadata"].(map[string]any)
	if meta == nil {
		meta = map[string]any{}
	}
	for key, value := range map[string]any{"apiVersion": "$GROUP/" + version, "kind": "Thing", "metadata": meta} {
		if _, ok := obj[key]; !ok {
			obj[key] = value
		}
	}
	if _, ok := meta["name"]; !ok && name != "" {
		meta["name"] = name
	}
	return toJSON(obj)
}

func install(r release) step { return step{release: &r} }
func trim() step             { return step{trim: true} }

func breakConversion(broken bool) step { return step{broken: &broken} }

func create(version, name, fields string) step {
	return step{method: http.MethodPost, version: version, body: thing(version, name, fields)}
}

func get(version, name string) step {
	return step{method: http.MethodGet, version: version, name: name}
}
func list(version string) step { return get(version, "") }

func put(version, name, fields string) step {
	return step{method: http.MethodPut, version: version, name: name, body: thing(version, name, fields)}
}

// replace is put with the current resourceVersion, as kubectl replace sends.
func replace(version, name, fields string) step {
	s := put(version, name, fields)
	s.body = toJSON(merge(parse(s.body), `{metadata: {resourceVersion: $RV}}`))
	return s
}

func update(version, name, fields string) step {
	return step{method: http.MethodPut, version: version, name: name, edit: "{" + fields + "}"}
}

func patch(version, name, fields string) step {
	return step{method: http.MethodPatch, version: version, name: name, contentType: "application/merge-patch+json", body: toJSON(parse("{" + fields + "}"))}
}

func jsonPatch(version, name, operations string) step {
	return patch(version, name, "").raw("application/json-patch+json", toJSON(parse("{ops: [" + operations + "]}")["ops"]))
}

func apply(version, name, manager, fields string) step {
	return patch(version, name, "").raw("application/apply-patch+yaml", thing(version, name, fields)).with("fieldManager=" + manager)
}

func remove(version, name string) step {
	return step{method: http.MethodDelete, version: version, name: name}
}

// tell returns the metadata that gives orders to webhooks: a name, then its
// orders, and so on.
func tell(pairs ...string) string {
	annotations := map[string]string{}
	for i := 0; i < len(pairs); i += 2 {
		annotations[pairs[i]] = pairs[i+1]
	}
	return "metadata: {annotations: " + toJSON(annotations) + "}"
}

func (s step) raw(contentType, body string) step { s.contentType, s.body = contentType, body; return s }
func (s step) with(query string) step            { s.query += "&" + query; return s }
func (s step) at(subresource string) step        { s.subresource = subresource; return s }
func (s step) status() step                      { return s.at("status") }
func (s step) in(namespace string) step          { s.namespace = namespace; return s }
func (s step) as(accept string) step             { s.accept = accept; return s }
func (s step) inProtobuf() step                  { s.protobuf = true; return s }
func (s step) onceCached() step                  { s.cached = true; return s }
func (s step) wordForWord() step                 { s.worded = true; return s }
func (s step) loosely() step                     { s.loose = true; return s }
func (s step) from(minor int) step               { s.since = minor; return s }
func (s step) without(texts ...string) step      { s.lacks = texts; return s }

// gives says why the step exists and what must come of it.
func (s step) gives(code int, why string, has ...string) step {
	s.code, s.why, s.has = code, why, has
	return s
}

func (s step) String() string {
	what := fmt.Sprintf("%s %s/%s %s %s %.300s%s", s.method, s.version, s.name, s.subresource, s.query, s.body, s.edit)
	if s.kind != nil {
		what = s.kind.kind + " " + what
	}
	if s.events > 0 {
		what = "reading a watch"
	} else if s.method == "" {
		what = "a change to the cluster"
	}
	return strings.TrimSpace(s.why + ": " + what)
}
