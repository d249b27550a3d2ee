package replay

import (
	"fmt"
	"slices"
	"strings"

	"github.com/kubeskew/skew/internal/jsontree"
)

// Report is the result of [Upgrade]. Equal input gives an equal report, as far
// as the webhooks do.
type Report struct {
	// Findings are what is broken after the upgrade.
	Findings []Finding `json:"findings"`
	// Warnings are what is broken only in another phase, or may have been
	// broken all along.
	Warnings []Finding `json:"warnings"`
	// Skipped names, in order, each webhook that matched a request and whose
	// release had no handler. What it would have done was not checked.
	Skipped []string `json:"skipped"`
	// Affected lists every object that a finding or warning was seen on.
	Affected map[Finding][]string `json:"-"`
}

// Finding is one cause of trouble. Object, Phase and Action say where it
// showed, and Message says where else.
type Finding struct {
	// ID is the class of the cause, and never changes its meaning:
	//
	//	refused          a schema rule or a webhook refuses a request
	//	call-failed      a request fails because an admission webhook does
	//	conversion       a request fails because the conversion webhook does
	//	lost             a value is dropped or overwritten
	//	generation       metadata.generation rises though nothing was asked for
	//	stored-version   a CRD drops a version that is in status.storedVersions
	//	crd-refused      the API server refuses a CRD for another reason
	//	crd-dropped      the new release lacks the CRD of an object
	//	version-unserved an API version is no longer served
	//	managed-fields   managedFields name a version that the CRD has dropped
	//	unchecked        an object could not be stored without a handler
	ID string `json:"id"`
	// Object is a kind and a name, such as "JobSet default/train".
	Object string `json:"object"`
	// Phase is "before", "new CRD, old webhooks", "old CRD, new webhooks",
	// "after" or "rollback".
	Phase string `json:"phase"`
	// Action is "get", "no-op update", "label edit", "status write", "replace",
	// "re-apply", "delete with finalizer", "create" or "install".
	Action string `json:"action"`
	// Path is the field, such as "spec.ports[0].name", or "" if none is to blame.
	Path string `json:"path"`
	// Message names the rule or webhook, and the remedy.
	Message string `json:"message"`
}

// String returns the finding as one line.
func (f Finding) String() string {
	path := ""
	if f.Path != "" {
		path = f.Path + ": "
	}
	return fmt.Sprintf("%s: %s (%s): %s%s [%s]", f.Object, f.Action, f.Phase, path, f.Message, f.ID)
}

const (
	idRefused       = "refused"
	idCallFailed    = "call-failed"
	idConversion    = "conversion"
	idLost          = "lost"
	idGeneration    = "generation"
	idStoredVersion = "stored-version"
	idCRDRefused    = "crd-refused"
	idCRDDropped    = "crd-dropped"
	idUnserved      = "version-unserved"
	idManagedFields = "managed-fields"
	idUnchecked     = "unchecked"
)

// symptom is something wrong with one request.
type symptom struct {
	id      string
	path    jsontree.Path
	culprit string // tells apart the causes that share an id and a path
	mutator string // the mutating webhook that brought it about, if any
	problem string
	remedy  string

	converted bool            // the mutator worked at another version, where the field may have another name
	becomes   *jsontree.Value // what took the place of a lost value, if anything
}

// cause identifies what is reported once. List positions do not count.
type cause struct{ crd, id, path, culprit string }

func (s symptom) cause(crd string) cause {
	return cause{crd, s.id, anyItem(s.path).String(), s.culprit}
}

func anyItem(path jsontree.Path) jsontree.Path {
	path = slices.Clone(path)
	for i, step := range path {
		if !step.IsField() {
			path[i] = jsontree.Each()
		}
	}
	return path
}

// overlap reports whether one path lies within the other.
func overlap(a, b jsontree.Path) bool {
	a, b = anyItem(a), anyItem(b)
	return a.HasPrefix(b) || b.HasPrefix(a)
}

// place is where a symptom showed.
type place struct{ crd, object, phase, action string }

// entry is a cause with the places where it showed at its worst.
type entry struct {
	symptom
	first           place
	finding         bool
	objects         []string
	actions, phases []string
}

// ledger gathers symptoms by cause.
type ledger struct {
	entries []*entry
	byCause map[cause]*entry
}

// add records a symptom as a finding or as a warning. The objects are checked
// one after another.
func (l *ledger) add(s symptom, at place, finding bool) {
	e := l.byCause[s.cause(at.crd)]
	switch {
	case e == nil:
		e = &entry{symptom: s, first: at, finding: finding}
		l.byCause[s.cause(at.crd)] = e
		l.entries = append(l.entries, e)
	case finding && !e.finding:
		*e = entry{symptom: s, first: at, finding: true}
	case e.finding && !finding:
		return
	}
	if len(e.objects) == 0 || e.objects[len(e.objects)-1] != at.object {
		e.objects = append(e.objects, at.object)
	}
	if at.phase == phaseAfter && e.first.phase != phaseAfter && e.first.phase != phaseBefore {
		e.symptom, e.first = s, at // The phase that lasts is the one to show.
	}
	if !slices.Contains(e.actions, at.action) {
		e.actions = append(e.actions, at.action)
	}
	if !slices.Contains(e.phases, at.phase) {
		e.phases = append(e.phases, at.phase)
	}
}

// explains reports whether other is a generation bump that is one more effect
// of the loss in e, or of the webhook that e blames.
func (e *entry) explains(other *entry) bool {
	switch sameWebhook := e.mutator != "" && e.mutator == other.mutator; {
	case other.id != idGeneration, other.finding && !e.finding, e.first.crd != other.first.crd:
		return false
	case e.id == idGeneration:
		return sameWebhook && other.converted && !e.converted
	default:
		return (sameWebhook || e.id == idLost) && overlap(e.path, other.path)
	}
}

func (l *ledger) report(skipped []string) *Report {
	r := &Report{Skipped: skipped, Affected: map[Finding][]string{}}
	for _, e := range l.entries {
		if slices.ContainsFunc(l.entries, func(other *entry) bool { return other.explains(e) }) {
			continue
		}
		f := Finding{ID: e.id, Object: e.first.object, Phase: e.first.phase, Action: e.first.action, Path: e.path.String(), Message: e.message()}
		r.Affected[f] = e.objects
		if e.finding {
			r.Findings = append(r.Findings, f)
		} else {
			r.Warnings = append(r.Warnings, f)
		}
	}
	return r
}

func without(all []string, one string) []string {
	return slices.DeleteFunc(slices.Clone(all), func(s string) bool { return s == one })
}

func (e *entry) message() string {
	const maxNamed = 3
	text := strings.TrimRight(e.problem, ". ") + "."
	if more := without(e.actions, e.first.action); len(more) > 0 {
		text += " Also on: " + strings.Join(more, ", ") + "."
	}
	if more := without(e.phases, e.first.phase); len(more) > 0 {
		text += " Also in phase: " + strings.Join(more, "; ") + "."
	}
	if more := without(e.objects, e.first.object); len(more) > maxNamed {
		text += fmt.Sprintf(" Also for: %s and %d more.", strings.Join(more[:maxNamed], ", "), len(more)-maxNamed)
	} else if len(more) > 0 {
		text += " Also for: " + strings.Join(more, ", ") + "."
	}
	return text + " Remedy: " + e.remedy + "."
}
