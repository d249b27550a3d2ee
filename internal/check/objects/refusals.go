package objects

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/kubeskew/skew/internal/check/finding"
	"github.com/kubeskew/skew/internal/cluster/memory/admit"
	"github.com/kubeskew/skew/internal/cluster/memory/failure"
	"github.com/kubeskew/skew/internal/jsontree"
)

// refusals explains why an attempt, which was about obj, failed.
func (r *run) refusals(s *subject, a exchange, obj *jsontree.Value, err error) []symptom {
	var (
		unknownVersion *failure.UnknownVersion
		undeclared     *failure.Undeclared
		misfit         *failure.Misfit
		conversion     *failure.Conversion
	)
	failed := slices.IndexFunc(a.calls, func(c admit.Call) bool { return c.Err != nil && !c.Ignored })
	switch {
	case errors.As(err, &unknownVersion):
		return []symptom{staleManager(unknownVersion.Version)}
	case errors.As(err, &undeclared):
		var symptoms []symptom
		for _, path := range undeclared.Paths {
			symptoms = append(symptoms, symptom{id: finding.Lost, path: path, remedy: finding.ForLostInConversion,
				problem: fmt.Sprintf("Refused at %s, because a schema does not declare the field", a.version)})
		}
		return symptoms
	case errors.As(err, &misfit):
		return r.denials(s, a, obj, denial{by: byCRD, reasons: misfit.Causes})
	case errors.As(err, &conversion):
		return []symptom{{id: finding.Conversion, problem: fmt.Sprintf("Fails at %s: %s", a.version, s.quote.Message(err.Error())),
			remedy: finding.ForFailedConversion}}
	case failed >= 0 && !a.calls[failed].Denied:
		call := a.calls[failed]
		return []symptom{{id: finding.CallFailed, Cause: finding.Cause{Key: call.Name},
			problem: fmt.Sprintf("Fails at %s on %s: %s", a.version, call, s.quote.Message(call.Err.Error())),
			remedy:  finding.ForFailedCall}}
	case failed >= 0:
		call := a.calls[failed]
		return r.denials(s, a, obj, denial{call.String(), remedyForDenial(call), reasons(err, call.Reason)})
	}
	d := serverDenial(err)
	if d.by == byCRD && !s.custom {
		d.by, d.remedy = "the API server", finding.ForRefusedValue
	}
	return r.denials(s, a, obj, d)
}

const byCRD = "the CRD"

// denial is who refused a request, and why.
type denial struct {
	by      string
	remedy  finding.Remedy // if empty, it is the CRD's for each reason
	reasons []metav1.StatusCause
}

// serverDenial explains a refusal that is no webhook's.
func serverDenial(err error) denial {
	var policy *failure.Policy
	if errors.As(err, &policy) {
		return denial{policy.Name, finding.ForRefusingPolicy, reasons(nil, policy.Reason)}
	}
	d := denial{by: byCRD, reasons: reasons(err, err.Error())}
	addsFinalizer := slices.ContainsFunc(d.reasons, func(c metav1.StatusCause) bool {
		return c.Field == "metadata.finalizers" && c.Type == metav1.CauseTypeForbidden
	})
	if addsFinalizer || errors.Is(err, errStillThere) {
		d.by, d.remedy = "the API server", finding.ForRestoredFinalizer
	}
	return d
}

// reasons returns the causes in a status, in a fixed order, or else one for the text.
func reasons(err error, text string) []metav1.StatusCause {
	var causes []metav1.StatusCause
	if status := (*apierrors.StatusError)(nil); errors.As(err, &status) && status.ErrStatus.Details != nil {
		for _, c := range status.ErrStatus.Details.Causes {
			if !strings.Contains(c.Message, "some validation rules were not checked") {
				c.Message = strings.TrimPrefix(c.Message, `Invalid value: "object": `)
				causes = append(causes, c)
			}
		}
	}
	if len(causes) == 0 {
		return []metav1.StatusCause{{Field: fieldError.FindString(text), Message: text}}
	}
	slices.SortStableFunc(causes, func(a, b metav1.StatusCause) int { return cmp.Compare(a.Field, b.Field) })
	return causes
}

// denials returns a symptom for each field that a denial names.
func (r *run) denials(s *subject, a exchange, obj *jsontree.Value, d denial) []symptom {
	var symptoms []symptom
	for _, reason := range d.reasons {
		sym := symptom{id: finding.Refused, path: locate(obj, reason.Field), Cause: finding.Cause{Key: d.by}, remedy: d.remedy, byAdmission: d.by != byCRD}
		if d.by == byCRD {
			sym.remedy, sym.isRule = remedyForSchema(reason), isRule(reason)
		}
		sym.hiddenSteps = r.hiddenSteps(s, a.version, obj, sym.path)
		var names []string
		if reason.Type == "" { // It is plain text, in which the path is the subject of a sentence.
			names = append(names, sym.path[:len(sym.path)-sym.hiddenSteps].String())
		}
		message := s.quote.Message(reason.Message, names...)
		if i := slices.IndexFunc(symptoms, func(s symptom) bool { return slices.Equal(s.path, sym.path) }); i >= 0 {
			if !strings.Contains(symptoms[i].problem, message) {
				symptoms[i].problem += "; " + message
			}
			continue
		}
		if len(sym.path) == 0 || d.by == byCRD {
			sym.Key += finding.Gist(reason.Message, s.name) // One place may have several rules.
		}
		sym.problem = fmt.Sprintf("Refused at %s by %s: %s", a.version, d.by, message)
		symptoms = append(symptoms, r.remedyForRefusal(s, a, sym))
	}
	return symptoms
}
