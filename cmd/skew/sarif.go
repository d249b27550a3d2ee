package main

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"fmt"
	"net/url"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/kubeskew/skew/internal/check/finding"
	"github.com/kubeskew/skew/internal/release/manifest"
)

// maxResults is how many GitHub shows of one run. It refuses a file with five times as many.
const maxResults = 5000

// node is an object of a SARIF log, which nests too deep to give each a type.
type node = map[string]any

// sarif writes a log in version 2.1.0 of the format, as GitHub's code scanning reads it. That opens
// an alert for a suppressed result too, so what was accepted is left out.
func (r result) sarif(b *bytes.Buffer) error {
	rules, results, notes := []node{}, []node{}, append(slices.Clip(r.notes), "not looked at: "+r.notLookedAt())
	var ids []string
	places, occurrences := &locator{result: r}, map[string]int{}
	for _, l := range r.levels() {
		for _, f := range l.findings[:min(len(l.findings), maxResults-len(results))] {
			if !slices.Contains(ids, f.ID) {
				ids, rules = append(ids, f.ID), append(rules, sarifRule(f.ID))
			}
			location := sarifLocation(places.of(f))
			location["logicalLocations"] = []node{{"fullyQualifiedName": strings.TrimSpace(f.Object + " " + f.Path.String()), "kind": "resource"}}
			// An alert outlasts a change of its line and of its words.
			hash := fmt.Sprintf("%.8x", sha256.Sum256(fmt.Appendf(nil, "%q", []string{f.ID, f.Resource, f.Object, f.Version, f.Path.String()})))
			occurrences[hash]++
			result := node{
				"ruleId": f.ID, "ruleIndex": slices.Index(ids, f.ID), "level": l.sarif, "message": sarifMessage(f.String()), "locations": []node{location},
				"partialFingerprints": node{"primaryLocationLineHash": fmt.Sprint(hash, ":", occurrences[hash])},
			}
			if advice := r.advise(f); advice != "" {
				result["properties"] = node{"administrator": advice}
			}
			results = append(results, result)
		}
	}
	if more := len(r.Failures) + len(r.Warnings) + len(r.Unjudged) - len(results); more > 0 {
		notes = append(notes, "left out "+finding.Count(more, "more result")+"; -o json lists them all")
	}
	for _, line := range r.Report.NewPermissions {
		notes = append(notes, "new permission: "+line)
	}
	notifications := []node{}
	for _, p := range r.invalid {
		notifications = append(notifications, node{"level": "warning", "message": sarifMessage(p.Err.Error()), "locations": []node{sarifLocation(locationOf(p.Source))}})
	}
	for _, name := range r.Ran.Skipped {
		notifications = append(notifications, node{"level": "warning", "message": sarifMessage("skipped webhook: " + name)})
	}
	for _, note := range notes {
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

func sarifRule(id string) node {
	class := finding.ClassOf(id)
	help := "The message has the remedy for the operator's authors."
	if class.Advice != "" {
		help += " As an administrator: " + class.Advice + "."
	}
	return node{
		"id": id, "shortDescription": sarifMessage(class.Summary), "fullDescription": sarifMessage(class.Summary + "."),
		"help": sarifMessage(help + " If it is meant, accept it with --ignore " + id + "."),
	}
}

// sarifMessage escapes what a viewer would take for a placeholder or a link. Brackets are
// common in paths, and stay as they are unless one could end the text of a link.
func sarifMessage(text string) node {
	text = strings.NewReplacer("{", "{{", "}", "}}").Replace(manifest.Printable(text))
	if strings.Contains(text, "](") {
		text = strings.NewReplacer(`\`, `\\`, "[", `\[`, "]", `\]`).Replace(text)
	}
	return node{"text": text}
}

// sarifLocation names a file even for what is in none, since GitHub refuses the whole log otherwise.
func sarifLocation(at location) node {
	uri, line := url.URL{Path: cmp.Or(at.file, "standard-input")}, max(at.line, 1)
	if filepath.IsAbs(at.file) {
		uri = url.URL{Scheme: "file", Path: path.Join("/", at.file)}
	}
	return node{"physicalLocation": node{
		"artifactLocation": node{"uri": uri.String()},
		"region":           node{"startLine": line, "startColumn": 1, "endLine": line, "endColumn": 2},
	}}
}
