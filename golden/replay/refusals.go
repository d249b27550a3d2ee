package replay

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/kubeskew/skew/golden/replay/internal/server"
	"github.com/kubeskew/skew/golden/replay/internal/webhook"
)

// The API server gives these failures no cause but their text.
var (
	undeclaredField = regexp.MustCompile(`\.(\S+): field not declared in schema`)
	missingVersion  = regexp.MustCompile(`convert CR to an invalid group/version: \S*/([a-z0-9-]+)`)
	// fieldError finds the path in a field.Error that a webhook sent as text.
	fieldError = regexp.MustCompile(`\b((?:spec|status|metadata)(?:\.[\w-]+|\[[^\]\s]+\])*)`)
)

// refusals explains why the attempt in hand failed.
func (r *run) refusals(s *subject, a attempt, err error) []symptom {
	status := server.StatusOf(err)
	if m := missingVersion.FindStringSubmatch(status.Message); m != nil {
		return []symptom{staleManager(m[1])}
	}
	if matches := undeclaredField.FindAllStringSubmatch(status.Message, -1); matches != nil {
		var symptoms []symptom
		slices.SortFunc(matches, slices.Compare)
		for _, m := range matches {
			symptoms = append(symptoms, symptom{id: idLost, path: parsePath(m[1]), remedy: remedyKeep,
				problem: fmt.Sprintf("Refused at %s, because a schema does not declare the field", a.version)})
		}
		return symptoms
	}
	if strings.Contains(status.Message, "conversion webhook for") {
		return []symptom{{id: idConversion, problem: fmt.Sprintf("Fails at %s: %s", a.version, shorten(status.Message)),
			remedy: "serve the CRD's conversion path, and convert every stored object between all versions"}}
	}
	const byCRD = "the CRD"
	by, remedy := byCRD, "make the rule pass for what is already stored: guard optional fields with has(), and put a new constraint on the field itself, where an unchanged value is forgiven"
	if i := slices.IndexFunc(r.calls, func(c webhook.Call) bool { return c.Err != nil && !c.Ignored }); i >= 0 {
		call := r.calls[i]
		if !call.Denied {
			return []symptom{{id: idCallFailed, culprit: call.Name,
				problem: fmt.Sprintf("Fails at %s on webhook %q: %s", a.version, call.Name, shorten(call.Err.Error())),
				remedy:  "serve the path that the webhook's configuration names and handle stored objects there, or remove the webhook from the manifests"}}
		}
		by, remedy = fmt.Sprintf("webhook %q", call.Name), "on an update, refuse only what the update changes"
	} else if errors.Is(err, errStillThere) || strings.Contains(status.Message, "no new finalizers") {
		by, remedy = "the API server", remedyFinalizers
	}

	var symptoms []symptom
	add := func(field, message string) {
		sym := symptom{id: idRefused, path: parsePath(field), culprit: by, remedy: remedy}
		if len(sym.path) == 0 || by == byCRD {
			sym.culprit += gist(message, s.name) // One place may have several rules.
		}
		sym.problem = fmt.Sprintf("Refused at %s by %s: %s", a.version, by, shorten(message))
		if i := slices.IndexFunc(symptoms, func(s symptom) bool { return slices.Equal(s.path, sym.path) }); i >= 0 {
			if !strings.Contains(symptoms[i].problem, shorten(message)) {
				symptoms[i].problem += "; " + shorten(message)
			}
			return
		}
		if call, changed, ok := r.mutator(sym.path); ok {
			if sym.mutator = call.Name; remedy != remedyFinalizers {
				sym.remedy = remedyRatchet
			}
			sym.problem += fmt.Sprintf(", after webhook %q changed %s", call.Name, changed)
		} else if call, ok := r.detour(a.version); ok {
			sym.mutator, sym.remedy = call.Name, remedyRoute
			sym.problem += fmt.Sprintf(", after a trip through %s for webhook %q", call.Version, call.Name)
		} else if a.fromManifest() {
			sym.remedy = remedyCarry + "; if it omits none, accept what the old release accepted"
		}
		symptoms = append(symptoms, sym)
	}
	if status.Details != nil {
		causes := slices.SortedStableFunc(slices.Values(status.Details.Causes), func(a, b metav1.StatusCause) int { return cmp.Compare(a.Field, b.Field) })
		for _, c := range causes {
			if !strings.Contains(c.Message, "some validation rules were not checked") {
				add(c.Field, strings.TrimPrefix(c.Message, `Invalid value: "object": `))
			}
		}
	}
	if len(symptoms) == 0 {
		message := status.Message
		if _, reason, ok := strings.Cut(message, "denied the request: "); ok {
			message = reason
		}
		add(fieldError.FindString(message), message)
	}
	return symptoms
}

// gist returns the reason at the end of a refusal, without the words that are
// likely to differ from one object to the next.
func gist(message, name string) string {
	reason := message[strings.LastIndex(message, ": ")+1:]
	return strings.Join(slices.DeleteFunc(strings.Fields(reason), func(word string) bool {
		return strings.ContainsAny(word, `0123456789"/[`) || strings.Trim(word, "'.,;()") == name
	}), " ")
}
