package check

import (
	"fmt"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/kubeskew/skew/internal/check/finding"
	"github.com/kubeskew/skew/internal/jsontree"
)

type change func(*finding.Observation)

// seen returns a certain observation after the upgrade, on the Widget a.
func seen(id, path string, changes ...change) finding.Observation {
	parsed, _ := jsontree.ParsePath(path) // none is the whole object
	o := finding.Observation{ID: id, Path: parsed, Certainty: finding.Certain, Versions: []string{"v1"}}
	o.Resource, o.Object, o.Phase = "widgets.example.com", "Widget a", finding.PhaseAfter
	for _, c := range changes {
		c(&o)
	}
	return o
}

func in(phase string) change            { return func(o *finding.Observation) { o.Phase = phase } }
func before(p finding.Precedent) change { return func(o *finding.Observation) { o.Before = p } }
func of(child string, ancestors ...string) change {
	return func(o *finding.Observation) { o.Harm.Child, o.Harm.Ancestors, o.Cause.Key = child, ancestors, child }
}
func doubtful(o *finding.Observation) { o.Certainty = finding.Doubtful }
func unjudged(o *finding.Observation) { o.Unjudged = true }
func inTheCRD(o *finding.Observation) { o.Phase, o.Version = "", "v1" }

func TestJudge(t *testing.T) {
	type all = []finding.Observation
	removed := seen(finding.FieldRemoved, "spec.items[*].color", inTheCRD)
	pruned := seen(finding.MetadataPruned, "spec.template.metadata", inTheCRD)
	for _, c := range []struct {
		why                        string
		judge                      judge
		replay, controllers, audit all
		want                       []string
	}{
		{why: "one cause is one finding, at its worst",
			replay: all{seen(finding.Lost, "spec.a", in(finding.PhaseNewCRD)), seen(finding.Lost, "spec.a")}, want: []string{"finding lost spec.a"}},
		{why: "what does not last is a warning", replay: all{seen(finding.Lost, "spec.a", in(finding.PhaseRollback))}, want: []string{"warning lost spec.a"}},
		{why: "so is what is in doubt", replay: all{seen(finding.Lost, "spec.a", doubtful)}, want: []string{"warning lost spec.a"}},
		{why: "and what may be old", replay: all{seen(finding.Refused, "spec.a", before(finding.Unknown))}, want: []string{"warning refused spec.a"}},
		{why: "and what the table says is one", replay: all{seen(finding.Invalid, "spec.a")}, want: []string{"warning invalid spec.a"}},
		{why: "an old fault is not said again after the upgrade", replay: all{seen(finding.Refused, "spec.a", before(finding.WasRefused))}},
		{why: "a fixture knows what its own release did", judge: judge{known: []finding.Known{{ID: finding.Restart, Object: "Widget a", Child: "Deployment d", Path: "spec.a"}}},
			controllers: all{seen(finding.Restart, "spec.a", of("Deployment d")), seen(finding.Restart, "spec.b", of("Deployment d"))},
			want:        []string{"warning restart spec.a", "finding restart spec.b"}},
		{why: "a loss explains a generation", replay: all{seen(finding.Generation, "spec.a"), seen(finding.Lost, "spec.a"), seen(finding.Generation, "spec.b")},
			want: []string{"finding lost spec.a", "finding generation spec.b"}},
		{why: "a deleted owner explains its children",
			controllers: all{seen(finding.Deleted, "", of("Pod p", "Job j")), seen(finding.Deleted, "", of("Job j"))}, want: []string{"finding deleted "}},

		{why: "the audit alone reports an old fault too", audit: all{pruned, seen(finding.MetadataPruned, "spec.template.metadata", inTheCRD, in(finding.PhaseBefore))},
			want: []string{"finding metadata-pruned spec.template.metadata"}},
		{why: "beside a replay it does not", judge: judge{replayed: true},
			audit: all{pruned, seen(finding.MetadataPruned, "spec.template.metadata", inTheCRD, in(finding.PhaseBefore))}},
		{why: "a release answers for objects that no fixture has", judge: judge{replayed: true}, audit: all{removed}, want: []string{"finding field-removed spec.items[*].color"}},
		{why: "a question about some objects does not", judge: judge{replayed: true, onlyTheseObjects: true}, audit: all{removed},
			want: []string{"warning field-removed spec.items[*].color"}},
		{why: "what two stages see is said once", judge: judge{replayed: true}, audit: all{removed}, replay: all{seen(finding.Lost, "spec.items[1].color")},
			want: []string{"finding lost spec.items[1].color"}},
		{why: "by the one that finds it worse", judge: judge{replayed: true}, audit: all{seen(finding.FieldRequired, "spec.a", inTheCRD)},
			replay: all{seen(finding.Invalid, "spec.a")}, want: []string{"finding field-required spec.a"}},
		{why: "what each stage leaves unjudged is its own", judge: judge{replayed: true}, audit: all{seen(finding.Unchecked, "", inTheCRD, unjudged)},
			replay: all{seen(finding.Unchecked, "spec.a", unjudged)}, want: []string{"unjudged unchecked spec.a", "unjudged unchecked "}},
		{why: "another fault at the same field hides nothing", judge: judge{replayed: true}, audit: all{removed}, replay: all{seen(finding.Refused, "spec.items[1].color")},
			want: []string{"finding refused spec.items[1].color", "finding field-removed spec.items[*].color"}},
		{why: "nor does one around it", judge: judge{replayed: true}, audit: all{removed}, replay: all{seen(finding.Lost, "spec")},
			want: []string{"finding lost spec", "finding field-removed spec.items[*].color"}},
	} {
		for _, o := range c.replay {
			c.judge.observeReplay(o)
		}
		for _, o := range c.controllers {
			c.judge.observeControllers(o)
		}
		for _, o := range c.audit {
			c.judge.observeAudit(o)
		}
		var got []string
		for _, f := range c.judge.verdict() {
			got = append(got, fmt.Sprint(f.Level, " ", f.ID, " ", f.Path))
		}
		if diff := cmp.Diff(c.want, got); diff != "" {
			t.Errorf("%s (-want +got):\n%s", c.why, diff)
		}
	}
}
