package check

import (
	"context"

	"github.com/kubeskew/skew/internal/check/finding"
)

// This file is the form in which a check's callers get its result. Packages audit and replay
// export these types, and the command prints them as JSON.

// Finding is one cause of trouble. Object and what follows it say where it showed, and
// Message says where else.
type Finding struct {
	// ID is the class of the cause, such as "refused".
	ID string `json:"id"`
	// Level is "finding", "warning" or "unjudged".
	Level string `json:"level"`
	// Object is a kind and a name, such as "JobSet default/train". For the audit it is the CRD.
	Object string `json:"object"`
	// Version is the API version at which it showed, or "" if it is about all of them.
	Version string `json:"version"`
	// Phase and Action say which request showed it. They are empty for the audit, which makes none.
	Phase  string `json:"phase,omitempty"`
	Action string `json:"action,omitempty"`
	// Path is the field, such as "spec.ports[0].name", or "" if none is to blame.
	Path string `json:"path"`
	// Message names the cause, with any webhook or rule, and the remedy.
	Message string `json:"message"`
	// Remedy is the remedy alone.
	Remedy string `json:"remedy"`
	// New is false if the earlier release has the same fault.
	New bool `json:"new"`
	// File and Line are where the object's document begins. For manifests that were given as
	// bytes, File is the release's name. An object that was given as a Go value has neither.
	File string `json:"file,omitempty"`
	Line int    `json:"line,omitempty"`
}

// String returns the finding as one line, with control characters escaped.
func (f Finding) String() string {
	return finding.Line(f.ID, finding.Place{Object: f.Object, Version: f.Version, Phase: f.Phase, Action: f.Action}, f.Path, f.Message)
}

// Report is the result of a check. Its lists of findings are never nil. Equal input gives
// an equal report, as far as the operator's own code does.
type Report struct {
	// Findings are what the upgrade breaks.
	Findings []Finding `json:"findings"`
	// Warnings are what is broken only halfway, was broken all along, or may do no harm.
	Warnings []Finding `json:"warnings"`
	// Unjudged says what could not be judged, and why. Each has the id "unchecked".
	Unjudged []Finding `json:"unjudged"`
	// Ignored is what the caller has accepted, of those three.
	Ignored []Finding `json:"ignored"`
	// Affected lists every object that a finding was seen on.
	Affected map[Finding][]string `json:"-"`
	// Skipped names, in order, each webhook that matched a request and whose release had no
	// handler, and each policy that asks for authorization.
	Skipped []string `json:"skipped"`
	// NewPermissions has a line for each thing that the new release's roles allow, and the earlier one's did not.
	NewPermissions []string `json:"newPermissions,omitempty"`
	// Notes are about the report itself, such as a pattern to ignore that matched nothing.
	Notes []string `json:"notes,omitempty"`

	// CRDs and Webhooks count those that were audited.
	CRDs     int `json:"crds"`
	Webhooks int `json:"webhooks"`
	// Objects counts those that were taken through the upgrade, and Requests what was sent for them.
	Objects  int `json:"objects"`
	Requests int `json:"requests"`
	// Children counts the stored objects that controllers had made.
	Children int `json:"children,omitempty"`

	// NotLookedAt names the parts of an upgrade that this report says nothing of.
	NotLookedAt []string `json:"notLookedAt"`
	// Verdict is "passed", "failed", or "incomplete" if the check lacked something that it needs.
	Verdict string `json:"verdict"`
}

// Report makes the check, and returns its result as callers get it.
func (c Check) Report(ctx context.Context) (*Report, error) {
	result, err := c.Run(ctx)
	if err != nil {
		return nil, err
	}
	return &result.Report, nil
}

// setFindings fills the report's lists.
func (r *Report) setFindings(sorted finding.Sorted) {
	r.Affected = map[Finding][]string{}
	list := func(found []finding.Finding) []Finding {
		exported := make([]Finding, len(found))
		for i, f := range found {
			exported[i] = Export(f)
			r.Affected[exported[i]] = f.Objects
		}
		return exported
	}
	r.Findings, r.Warnings = list(sorted.Failures), list(sorted.Warnings)
	r.Unjudged, r.Ignored = list(sorted.Unjudged), list(sorted.Ignored)
}

// Export returns a finding as callers get it.
func Export(f finding.Finding) Finding {
	exported := Finding{
		ID: f.ID, Level: f.Level.String(), Object: f.Object, Version: f.Version, Phase: f.Phase, Action: f.Action,
		Path: f.Path.String(), Message: f.Message(), Remedy: f.Remedy.String(), New: f.IsNew(),
	}
	if exported.Version == "" && len(f.Versions) > 0 {
		exported.Version = f.Versions[0]
	}
	if f.Source.File != "" {
		exported.File, exported.Line = f.Source.File, f.Source.Line
	}
	return exported
}
