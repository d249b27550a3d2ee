package controllers

import (
	"cmp"
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/yaml"
)

func parse(t *testing.T, text string) *unstructured.Unstructured {
	t.Helper()
	obj := &unstructured.Unstructured{}
	if err := yaml.Unmarshal([]byte(text), &obj.Object); err != nil {
		t.Fatal(err)
	}
	return obj
}

func TestWithoutGenerated(t *testing.T) {
	for _, tc := range []struct{ why, name, want string }{
		{"the suffix of generateName", "web-x7k2p", "web-*"},
		{"one in five such suffixes has no digit", "web-xqkzp", "web-*"},
		{"a ReplicaSet's hash, and then its Pod's suffix", "web-7d9f8b6c54-x7k2p", "web-*-*"},
		{"a checksum in hexadecimal", "config-a3f9e1", "config-*"},
		{"a hash in base 32 has vowels", "config-mk4a7uoe", "config-*"},
		{"a hash may start like an abbreviation", "web-db59847658", "web-*"},
		{"an ordinal tells siblings apart", "web-0", "web-0"},
		{"so does a version", "api-v1beta1", "api-v1beta1"},
		{"a word with a vowel", "web-proxy", "web-proxy"},
		{"a short word without one", "web-crd", "web-crd"},
		{"databases are named without vowels", "pgsql-mssql-psmdb", "pgsql-mssql-psmdb"},
		{"and so are protocols", "web-https-grpcs", "web-https-grpcs"},
		{"either may have a version", "pgsql15-http2", "pgsql15-http2"},
		{"a word may be hexadecimal", "web-facade", "web-facade"},
	} {
		if got := withoutGenerated(tc.name); got != tc.want {
			t.Errorf("%s: got %s, want %s", tc.why, got, tc.want)
		}
	}
}

func TestPair(t *testing.T) {
	// Children are given by their metadata, and belong to the parent a unless they name another.
	for _, tc := range []struct {
		why, kind    string
		stored, made []string
		isRandom     bool
		want         string
	}{
		{why: "the same name wins over a like one", kind: "Service",
			stored: []string{"name: web-x7k2p"}, made: []string{"name: web-b4n8q", "name: web-x7k2p"}, want: "web-x7k2p"},
		{why: "a hash changes with the template", kind: "ConfigMap",
			stored: []string{"name: web-7d9f8b6c54"}, made: []string{"name: web-5c6b4d8f79"}, want: "web-5c6b4d8f79"},
		{why: "generateName needs no guess", kind: "Service",
			stored: []string{"name: webx7k2p, generateName: web"}, made: []string{"name: webmssql, generateName: web"}, want: "webmssql"},
		{why: "labels tell like names apart", kind: "Pod",
			stored: []string{"name: web-x7k2p, labels: {role: head}", "name: web-z9z9z, labels: {role: worker}"},
			made:   []string{"name: web-b4n8q, labels: {role: worker}", "name: web-c5m2r, labels: {role: head}"}, want: "web-c5m2r web-b4n8q"},
		{why: "one child stands in for one", kind: "Pod",
			stored: []string{"name: web-x7k2p", "name: web-z9z9z"}, made: []string{"name: web-b4n8q"}, want: "web-b4n8q none"},
		{why: "another parent's child does not", kind: "Pod",
			stored: []string{"name: web-x7k2p"}, made: []string{"name: web-b4n8q, parent: b"}, want: "none"},
		{why: "a name that was seen to be random may have any form", kind: "Service", isRandom: true,
			stored: []string{"name: brave-otter"}, made: []string{"name: calm-heron"}, want: "calm-heron"},
		{why: "any other is meant", kind: "Service",
			stored: []string{"name: brave-otter"}, made: []string{"name: calm-heron"}, want: "none"},
		{why: "one database is not another", kind: "Service",
			stored: []string{"name: web-pgsql"}, made: []string{"name: web-mssql"}, want: "none"},
		{why: "a Pod may gain a suffix from the server", kind: "Pod",
			stored: []string{"name: web-head"}, made: []string{"name: web-head-x7k2p, generateName: web-head-"}, want: "web-head-x7k2p"},
		{why: "or from its operator", kind: "Pod",
			stored: []string{"name: web-head"}, made: []string{"name: web-head-x7k2p"}, want: "web-head-x7k2p"},
		{why: "or lose it", kind: "Pod",
			stored: []string{"name: web-head-x7k2p, generateName: web-head-"}, made: []string{"name: web-head"}, want: "web-head"},
		{why: "a Service may not, since clients know it by its name", kind: "Service",
			stored: []string{"name: web"}, made: []string{"name: web-x7k2p, generateName: web-"}, want: "none"},
	} {
		r := &run{family: newFamily()}
		r.recording.Children = map[types.UID]recordedChild{}
		r.add(parse(t, "{metadata: {uid: a}}"))
		r.add(parse(t, "{metadata: {uid: b}}"))
		children := func(side string, given []string) (objects []*unstructured.Unstructured) {
			for _, metadata := range given {
				obj := parse(t, "{apiVersion: v1, kind: "+tc.kind+", metadata: {"+metadata+"}}")
				obj.SetUID(types.UID(side + obj.GetName()))
				r.madeFor[obj.GetUID()] = types.UID(cmp.Or(tree(obj).Get("metadata").Get("parent").Text(), "a"))
				r.recording.Children[obj.GetUID()] = recordedChild{RandomName: tc.isRandom}
				objects = append(objects, obj)
			}
			return objects
		}
		r.children = children("stored", tc.stored)
		pairs := r.pair(children("made", tc.made))
		var got []string
		for _, child := range r.children {
			if pairs[child] == nil {
				got = append(got, "none")
			} else {
				got = append(got, pairs[child].GetName())
			}
		}
		if strings.Join(got, " ") != tc.want {
			t.Errorf("%s: got %s, want %s", tc.why, got, tc.want)
		}
	}
}
