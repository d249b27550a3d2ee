package audit

import (
	"fmt"
	"strings"

	"github.com/kubeskew/skew/internal/jsontree"
	"github.com/kubeskew/skew/internal/manifest"
)

// Report is the result of an audit. Its lists are never nil, and are ordered by
// CRD. It does not depend on how the manifests are spelled, split or ordered.
type Report struct {
	// Findings are what the manifests prove.
	Findings []Finding `json:"findings"`
	// Warnings are what depends on code or objects that the audit cannot see.
	Warnings []Finding `json:"warnings"`
}

// Finding is one field or version at risk.
type Finding struct {
	// ID names the check, and never changes its meaning:
	//
	//	not-stored          the storage version lacks a field of a served version
	//	no-conversion       served versions differ under conversion strategy None
	//	required-differs    a field is required in only some served versions
	//	webhook-detour      writes are converted for a webhook whose version lacks a field
	//	version-uncovered   a served version bypasses the webhooks of the others
	//	replace-wipes       no webhook restores what a client's version cannot express
	//	metadata-pruned     the schema prunes a nested metadata
	//	immutable-default   versions disagree on a default inside an immutable block
	//	create-only-webhook nothing keeps a webhook's defaults in an immutable field
	//
	// [Upgrade] adds:
	//
	//	stored-version      a version that objects are stored in is removed
	//	version-unserved    a version is no longer served
	//	crd-dropped         the new release lacks a CRD
	//	field-removed       a field is no longer held
	//	field-retyped       a field has a type that its stored values do not fit
	//	field-required      a field is newly required
	//	rule-not-ratcheted  a new or changed CEL rule is not forgiven on old objects
	ID string `json:"id"`
	// Object is a kind and a name, such as
	// "CustomResourceDefinition jobsets.jobset.x-k8s.io".
	Object string `json:"object"`
	// Version is the API version whose clients or objects are at risk, such as
	// "v1", or "" if that is all of them.
	Version string `json:"version"`
	// Path is the field, such as "spec.ports[*].name", or "" if none is to blame.
	Path string `json:"path"`
	// Message names the cause, with any webhook or rule, and the remedy.
	Message string `json:"message"`
}

// String returns the finding as one line, with control characters escaped.
func (f Finding) String() string {
	place := f.Object
	for _, part := range []string{f.Version, f.Path} {
		if part != "" {
			place += ": " + part
		}
	}
	return manifest.Printable(fmt.Sprintf("%s: %s [%s]", place, f.Message, f.ID))
}

const (
	idNotStored        = "not-stored"
	idNoConversion     = "no-conversion"
	idRequiredDiffers  = "required-differs"
	idDetour           = "webhook-detour"
	idUncovered        = "version-uncovered"
	idReplaceWipes     = "replace-wipes"
	idMetadataPruned   = "metadata-pruned"
	idImmutableDefault = "immutable-default"
	idCreateOnly       = "create-only-webhook"
	idStoredVersion    = "stored-version"
	idUnserved         = "version-unserved"
	idCRDDropped       = "crd-dropped"
	idFieldRemoved     = "field-removed"
	idFieldRetyped     = "field-retyped"
	idFieldRequired    = "field-required"
	idNotRatcheted     = "rule-not-ratcheted"
)

type severity int

const (
	warning severity = iota
	finding
)

func findingIf(certain bool) severity {
	if certain {
		return finding
	}
	return warning
}

// auditor runs the checks on one CRD.
type auditor struct {
	*crd
	report *Report
	seen   map[Finding]bool
}

func newAuditor(report *Report, c *crd) *auditor {
	return &auditor{crd: c, report: report, seen: map[Finding]bool{}}
}

func (a *auditor) add(s severity, id, version string, path jsontree.Path, problem, remedy string) {
	f := Finding{ID: id, Object: "CustomResourceDefinition " + a.name, Version: version, Path: path.String(), Message: problem + ". Remedy: " + remedy + "."}
	switch {
	case a.seen[f]:
	case s == finding:
		a.report.Findings = append(a.report.Findings, f)
	default:
		a.report.Warnings = append(a.report.Warnings, f)
	}
	a.seen[f] = true
}

// and lists names as a sentence does.
func and(names []string) string {
	if last := len(names) - 1; last > 0 {
		return strings.Join(names[:last], ", ") + " and " + names[last]
	}
	return strings.Join(names, "")
}
