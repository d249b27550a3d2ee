package storytest

import (
	"cmp"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"github.com/kubeskew/skew/defaulting"
	"github.com/kubeskew/skew/internal/cluster/clients"
	"github.com/kubeskew/skew/internal/jsontree"
	"github.com/kubeskew/skew/internal/managedfields"
)

// Outcome is what came of one write. The object's parts are JSON on one line, and
// are left out if the write has not changed them.
type Outcome struct {
	Verb     clients.Verb `json:"after"`
	Spec     string       `json:"spec,omitempty"`
	Metadata string       `json:"metadata,omitempty"`
	// Record has the path of each value that it covers, and of each that it marks, with the mark.
	Record   string   `json:"record,omitempty"`
	Warnings []string `json:"warnings,omitempty"`
	Refused  string   `json:"refused,omitempty"`
	Gone     bool     `json:"gone,omitempty"`
	// Runs counts the calls of Default, if there were several.
	Runs int64 `json:"runs,omitempty"`
	// Managers is each field manager's part of spec, if the story has showManagers.
	Managers map[string]string `json:"managers,omitempty"`
}

func outcomeOf(w clients.Write, answer clients.Answer, last *jsontree.Value) Outcome {
	out := Outcome{Verb: w.Verb, Warnings: answer.Warnings}
	if answer.Err != nil {
		out.Refused = answer.Err.Error()
		return out
	}
	if out.Gone = answer.Object.Len() == 0; out.Gone {
		return out
	}
	ifChanged := func(part func(*jsontree.Value) string) string {
		if now := part(answer.Object); now != part(last) {
			return now
		}
		return ""
	}
	out.Spec = ifChanged(func(obj *jsontree.Value) string { return obj.Get("spec").String() })
	out.Metadata, out.Record = ifChanged(clientsMetadata), ifChanged(recordOf)
	return out
}

func clientsMetadata(obj *jsontree.Value) string {
	metadata := obj.Get("metadata")
	annotations := metadata.Get("annotations").With(defaulting.RecordAnnotation, nil).With(corev1.LastAppliedConfigAnnotation, nil)
	if annotations.Len() == 0 {
		annotations = nil
	}
	return jsontree.NewObject([]jsontree.Member{
		{Key: "annotations", Value: annotations},
		{Key: "finalizers", Value: metadata.Get("finalizers")},
		{Key: "labels", Value: metadata.Get("labels")},
	}).String()
}

func managersOf(obj *jsontree.Value) map[string]string {
	managers := map[string]string{}
	for _, entry := range managedfields.Of(obj) {
		managers[entry.Manager()+"/"+entry.Operation()] = entry.Set().Get("f:spec").String()
	}
	return managers
}

func recordOf(obj *jsontree.Value) string {
	const versionAndChecksum = len("1:00000000:")
	text := obj.Annotations().Get(defaulting.RecordAnnotation).Text()
	record, err := jsontree.ParseString(text[min(len(text), versionAndChecksum):])
	if err != nil {
		return cmp.Or(text, "none")
	}
	return strings.Join(marksIn("", record.With("apiVersion", nil)), ", ")
}

// marksIn returns lines such as "spec.items covered" and "spec.items[name=a].pull default".
func marksIn(path string, entry *jsontree.Value) (marks []string) {
	origins := map[byte]string{'+': "default", '?': "unknown", '-': "client"}
	if mark := entry.Text(); mark != "" {
		return []string{path[1:] + " " + origins[mark[0]]}
	}
	if entry.Get("atomic").True() {
		marks = append(marks, path[1:]+" covered")
	}
	for _, m := range entry.Members() {
		switch kind, name, _ := strings.Cut(m.Key, ":"); kind {
		case ".":
			marks = append(marks, marksIn(path, m.Value)...)
		case "f":
			marks = append(marks, marksIn(path+"."+name, m.Value)...)
		case "i":
			marks = append(marks, marksIn(path+"["+name+"]", m.Value)...)
		case "k":
			keys, _ := jsontree.ParseString(name) // the ratchet has written it
			for _, key := range keys.Members() {
				marks = append(marks, marksIn(path+"["+key.Key+"="+strings.Trim(key.Value.String(), `"`)+"]", m.Value)...)
			}
		}
	}
	return marks
}
