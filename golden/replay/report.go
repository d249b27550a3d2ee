package replay

import (
	"github.com/kubeskew/skew/internal/check/finding"
	"github.com/kubeskew/skew/internal/check/objects"
)

// Report is the result of [Upgrade]. Its lists are never nil. Equal input gives an
// equal report, as far as the webhooks do.
type Report struct {
	// Findings are what is broken after the upgrade.
	Findings []Finding `json:"findings"`
	// Warnings are what is broken only in another phase, or may have been
	// broken all along.
	Warnings []Finding `json:"warnings"`
	// Skipped names, in order, each webhook that matched a request and whose
	// release had no handler, and each policy that asks for authorization. What
	// it would have done was not checked.
	Skipped []string `json:"skipped"`
	// Unjudged says what could not be judged, and why. Each has the id [IDUnchecked].
	Unjudged []Finding `json:"unjudged"`
	// Objects counts the objects that were taken through the upgrade.
	Objects int `json:"objects"`
	// Children counts the stored objects that controllers had made. Only package rollout sets it.
	Children int `json:"children,omitempty"`
	// Requests counts the requests that were made for them, in all phases.
	Requests int `json:"requests"`
	// Notes point out the patterns of [Options.Ignore] that matched nothing, and misspelt ids among them.
	Notes []string `json:"notes,omitempty"`
	// Affected lists every object that a finding, warning or unjudged entry was seen on.
	Affected map[Finding][]string `json:"-"`
}

// Finding is one cause of trouble. Object, Phase and Action say where it
// showed, and Message says where else.
type Finding struct {
	// ID is the class of the cause. It is one of the constants such as [IDRefused].
	ID string `json:"id"`
	// Object is a kind and a name, such as "JobSet default/train".
	Object string `json:"object"`
	// Phase is one of the constants such as [PhaseAfter].
	Phase string `json:"phase"`
	// Action is one of the constants such as [ActionLabelEdit].
	Action string `json:"action"`
	// Path is the field, such as "spec.ports[0].name", or "" if none is to blame.
	Path string `json:"path"`
	// Message names the rule or webhook, and the remedy.
	Message string `json:"message"`
	// Remedy is the remedy alone.
	Remedy string `json:"remedy"`
}

// String returns the finding as one line, with control characters escaped.
func (f Finding) String() string {
	return finding.Line(f.ID, finding.Place{Object: f.Object, Phase: f.Phase, Action: f.Action}, f.Path, f.Message)
}

func newReport(gate *finding.Gate, result *objects.Result) *Report {
	r := &Report{Skipped: append([]string{}, result.Skipped...), Objects: result.Objects, Requests: result.Requests}
	r.Findings, r.Warnings, r.Unjudged, r.Affected = finding.Export(gate.Judge(result.Result), func(f finding.Flat) Finding { return Finding(f) })
	r.Notes = gate.Notes()
	return r
}
