package rbac

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	rbacv1 "k8s.io/api/rbac/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/component-helpers/auth/rbac/validation"
)

// Rule is some verbs on one resource, or on one name of it, or on one URL.
type Rule struct{ rbacv1.PolicyRule }

// ByResource gathers the verbs of some rules by what they are for, in order.
func ByResource(rules ...rbacv1.PolicyRule) (gathered []Rule) {
	index := map[string]int{}
	for _, whole := range rules {
		for _, part := range validation.BreakdownRule(whole) {
			r := Rule{part}
			if i, isKnown := index[r.Target()]; !isKnown {
				index[r.Target()], gathered = len(gathered), append(gathered, r)
			} else if !slices.Contains(gathered[i].Verbs, part.Verbs[0]) {
				gathered[i].Verbs = append(gathered[i].Verbs, part.Verbs[0])
			}
		}
	}
	for _, r := range gathered {
		slices.Sort(r.Verbs)
	}
	slices.SortFunc(gathered, func(a, b Rule) int { return strings.Compare(a.Target(), b.Target()) })
	return gathered
}

// Target is like "endpointslices.discovery.k8s.io".
func (r Rule) Target() string {
	if len(r.NonResourceURLs) > 0 {
		return "the URL " + r.NonResourceURLs[0]
	}
	resource, subresource, hasSubresource := strings.Cut(r.Resources[0], "/")
	target := schema.GroupResource{Group: r.APIGroups[0], Resource: resource}.String()
	if hasSubresource {
		target += "/" + subresource
	}
	if len(r.ResourceNames) > 0 {
		target += " named " + r.ResourceNames[0]
	}
	return target
}

// String is like "list, watch endpointslices.discovery.k8s.io".
func (r Rule) String() string { return strings.Join(r.Verbs, ", ") + " " + r.Target() }

// YAML returns the rule on one line, to be pasted into a role.
func (r Rule) YAML() string {
	if len(r.NonResourceURLs) > 0 {
		return fmt.Sprintf("{nonResourceURLs: %s, verbs: %s}", list(r.NonResourceURLs), list(r.Verbs))
	}
	var names string
	if len(r.ResourceNames) > 0 {
		names = fmt.Sprintf(" resourceNames: [%q],", r.ResourceNames[0])
	}
	return fmt.Sprintf("{apiGroups: [%q], resources: %s,%s verbs: %s}", r.APIGroups[0], list(r.Resources), names, list(r.Verbs))
}

// plainWord matches what YAML reads as a string without quotes. Most of its booleans are shorter.
var plainWord = regexp.MustCompile(`^(get|use|[a-z/][a-z/]{3,})$`)

func list(items []string) string {
	words := slices.Clone(items)
	for i, word := range words {
		if !plainWord.MatchString(word) || word == "true" || word == "false" || word == "null" {
			words[i] = strconv.Quote(word)
		}
	}
	return "[" + strings.Join(words, ", ") + "]"
}

// Where says where the rules of a binding in a namespace hold.
func Where(namespace string) string {
	if namespace == "" {
		return "across the cluster"
	}
	return "in the namespace " + namespace
}

// Overlap reports whether two lists of rules are about some of the same resources.
func Overlap(a, b []rbacv1.PolicyRule) bool {
	isInA := map[string]bool{}
	for _, r := range ByResource(a...) {
		isInA[r.Target()] = true
	}
	return slices.ContainsFunc(ByResource(b...), func(r Rule) bool { return isInA[r.Target()] })
}
