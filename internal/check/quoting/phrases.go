package quoting

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/kubeskew/skew/internal/jsontree"
	"github.com/kubeskew/skew/internal/release"
)

// This file lists what a message may say while values are hidden. A phrase that is missing,
// or that a later Kubernetes words differently, costs a reader a detail and leaks nothing.

// fixedPhrases are those of Kubernetes and of this library's server.
var fixedPhrases = []string{
	// The types of field.Error, and the usual details.
	"Invalid value", "Unsupported value", "Duplicate value", "Required value", "Forbidden", "Not found", "Too long", "Too short",
	"Too many", "Too few", "Internal error", "is invalid", "is forbidden", "is immutable", "field is immutable", "is required",
	"not found", "already exists", "unknown field", "should be a non-negative integer", "the spec replicas field", "does not exist",
	"must validate one and only one schema (oneOf)", "must validate at least one schema (anyOf)",
	"must validate all the schemas (allOf)", "must not validate the schema (not)",
	"no new finalizers can be added if the object is being deleted", "conflict with",
	"some validation rules were not checked because the object was invalid; correct the existing errors to complete validation",
	// CEL.
	"no such key", "no such overload", "index out of bounds", "division by zero", "integer overflow", "type conversion error",
	"parse error", "call arguments did not match a supported operator, function or macro signature",
	"validation failed due to running out of cost budget", "no further validation rules will be run", "resulted in error",
	// Calls.
	"denied the request", "denied request", "failed to call webhook", "received invalid webhook response", "conversion webhook",
	"failed", "the server could not find the requested resource", "an error on the server", "Internal error occurred",
	"context deadline exceeded", "connection refused", "no endpoints available", "failed to verify certificate",
	"cannot unmarshal", "illegal base64 data", "invalid memory address or nil pointer dereference",
	// The server in memory.
	"the handler panicked", "the handler exited without answering", "the value has another type than the schema's",
	"the items of the list have no keys that tell them apart",
	"the object is still there after its finalizers were removed, because a webhook put one back",
}

// wordings has, for a keyword of a schema or a policy, the phrases in which the API server repeats its value.
var wordings = map[string][]string{
	"type":          {"must be of type %s"},
	"format":        {"must be of type %s"},
	"pattern":       {"should match '%s'"},
	"maximum":       {"should be less than %s", "should be less than or equal to %s"},
	"minimum":       {"should be greater than %s", "should be greater than or equal to %s"},
	"multipleOf":    {"should be a multiple of %s"},
	"maxLength":     {"may not be more than %s byte", "may not be more than %s bytes", "may not be more than %s characters"},
	"minLength":     {"should be at least %s chars long"},
	"maxItems":      {"must have at most %s item", "must have at most %s items"},
	"maxProperties": {"must have at most %s item", "must have at most %s items"},
	"minItems":      {"should have at least %s items"},
	"minProperties": {"should have at least %s properties"},
	"rule":          {"failed rule: %s", "evaluating rule: %s", "for rule: %s"},
	"message":       {"%s", "evaluating rule: %s", "for rule: %s"},
	"expression":    {"failed expression: %s", "expression '%s'"},
}

var (
	celField   = regexp.MustCompile(`\.(\w+)`)
	celString  = regexp.MustCompile(`'([^'\\]*)'|"([^"\\]*)"`)
	formatVerb = regexp.MustCompile(`%[\d.]*[a-z]`)
)

type phraseSet map[string]bool

func phrasesOf(releases []*release.Release) []string {
	set := phraseSet{}
	for _, r := range releases {
		for _, crd := range r.CRDs {
			set.addDocument(crd.Document.JSON)
		}
		for _, p := range r.Policies {
			set.addDocument(p.Document.JSON)
			set.add(fmt.Sprintf("%s '%s'", p.Document.Kind.Kind, p.Document.Name))
		}
		for _, c := range r.Configurations {
			for _, w := range c.Webhooks {
				set.add(fmt.Sprintf("admission webhook %q", w.Name))
				set.add(fmt.Sprintf("failed calling webhook %q", w.Name))
			}
		}
	}
	return slices.AppendSeq(slices.Clone(fixedPhrases), maps.Keys(set))
}

func (s phraseSet) add(phrase string) { s[oneLine(phrase)] = true }

func (s phraseSet) addDocument(data []byte) {
	doc, _ := jsontree.Parse(data) // One that is too deep adds nothing.
	s.walk(doc)
}

func (s phraseSet) walk(v *jsontree.Value) {
	for _, item := range v.Items() {
		s.walk(item)
	}
	for _, m := range v.Members() {
		s.addKeyword(m.Key, m.Value)
		s.walk(m.Value)
	}
}

func (s phraseSet) addKeyword(keyword string, v *jsontree.Value) {
	for _, wording := range wordings[keyword] {
		if !v.IsContainer() { // Or it is a property of that name.
			s.add(fmt.Sprintf(wording, oneLine(plain(v))))
		}
		if n, isInteger := v.Int(); isInteger { // A bound is printed as the number that it is compared with.
			s.add(fmt.Sprintf(wording, fmt.Sprint(float64(n))))
		}
	}
	switch keyword {
	case "enum":
		var values []string
		for _, item := range v.Items() {
			values = append(values, strconv.Quote(plain(item)))
		}
		s.add("supported values: " + strings.Join(values, ", "))
	case "rule", "expression":
		for _, field := range celField.FindAllStringSubmatch(v.Text(), -1) {
			s.add("no such key: " + field[1])
		}
	case "messageExpression":
		// Its prose tells which rule it is. A single word is more likely a value that it compares with.
		for _, literal := range celString.FindAllStringSubmatch(v.Text(), -1) {
			for _, part := range formatVerb.Split(literal[1]+literal[2], -1) {
				if strings.Contains(part, " ") {
					s.add(strings.Trim(part, ` :,;'"`))
				}
			}
		}
	}
}

// plain returns a string as it is, and anything else as JSON.
func plain(v *jsontree.Value) string {
	if v.Kind() == jsontree.String {
		return v.Text()
	}
	return v.String()
}
