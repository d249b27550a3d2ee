package main

import (
	"bytes"
	"net/url"
	"path/filepath"
	"slices"
	"strings"

	"github.com/kubeskew/skew/internal/check/finding"
	"github.com/kubeskew/skew/internal/release/manifest"
)

// node is an object of a SARIF log, which nests too deep to give each a type.
type node = map[string]any

// sarif writes a log in version 2.1.0 of the format that code scanning reads.
func (r result) sarif(b *bytes.Buffer) error {
	rules, results, notifications := []node{}, []node{}, []node{}
	var ids []string
	add := func(f finding.Finding, level string) node {
		if !slices.Contains(ids, f.ID) {
			ids, rules = append(ids, f.ID), append(rules, node{"id": f.ID})
		}
		location := sarifLocation(f.Source)
		location["logicalLocations"] = []node{{"fullyQualifiedName": strings.TrimSpace(f.Object + " " + f.Path.String()), "kind": "resource"}}
		result := node{"ruleId": f.ID, "ruleIndex": slices.Index(ids, f.ID), "level": level, "message": sarifMessage(f.String()), "locations": []node{location}}
		if advice := r.advise(f); advice != "" {
			result["properties"] = node{"administrator": advice}
		}
		results = append(results, result)
		return result
	}
	for _, l := range r.levels() {
		for _, f := range l.findings {
			add(f, l.sarif)
		}
	}
	for _, f := range r.Ignored {
		add(f, "note")["suppressions"] = []node{{"kind": "external", "justification": "--ignore"}}
	}
	for _, p := range r.invalid {
		notifications = append(notifications, node{"level": "warning", "message": sarifMessage(p.Err.Error()), "locations": []node{sarifLocation(p.Source)}})
	}
	for _, name := range r.Ran.Skipped {
		notifications = append(notifications, node{"level": "warning", "message": sarifMessage("skipped webhook: " + name)})
	}
	for _, note := range append(slices.Clip(r.notes), "not looked at: "+r.notLookedAt()) {
		notifications = append(notifications, node{"level": "note", "message": sarifMessage(note)})
	}
	version, _ := versions()
	return writeJSON(b, node{
		"$schema": "https://json.schemastore.org/sarif-2.1.0.json", "version": "2.1.0",
		"runs": []node{{
			"tool":        node{"driver": node{"name": "skew", "version": version, "rules": rules}},
			"invocations": []node{{"executionSuccessful": r.incomplete == nil, "toolExecutionNotifications": notifications}},
			"results":     results,
		}},
	})
}

// sarifMessage escapes what a viewer would take for a placeholder or a link.
func sarifMessage(text string) node {
	return node{"text": strings.NewReplacer("{", "{{", "}", "}}", "](", `\](`).Replace(manifest.Printable(text))}
}

func sarifLocation(source manifest.Source) node {
	if file(source) == "" {
		return node{}
	}
	uri := url.URL{Path: filepath.ToSlash(filepath.Clean(source.File))}
	if filepath.IsAbs(source.File) {
		uri.Scheme = "file"
	}
	return node{"physicalLocation": node{"artifactLocation": node{"uri": uri.String()}, "region": node{"startLine": max(source.Line, 1)}}}
}
