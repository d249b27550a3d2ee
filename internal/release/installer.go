package release

import (
	"cmp"
	"slices"
	"strings"

	"github.com/kubeskew/skew/internal/release/fixture"
)

// This file says what an installer makes of two releases. Helm is the one that needs knowing:
//
//	                  is in the old chart's templates   is not
//	templates/        upgraded                          created, or refused if it exists
//	crds/             DELETED                           left as it is, or left out
//	a hook            DELETED                           made again if the hook is for upgrades
//	not in the chart  DELETED                           left as it is
//	in another chart  DELETED, and made by that chart
//
// Helm deletes nothing that has the keep policy in the cluster, whatever the new chart says.

// Placement says how a release ships an object.
type Placement int

// The placements.
const (
	// Plain is for an object that shows no sign of Helm.
	Plain Placement = iota
	Template
	CRDFolder
	Hook
)

// The annotations by which Helm knows its objects in a cluster, and which of them to keep.
const (
	HelmPolicy    = "helm.sh/resource-policy"
	HelmName      = "meta.helm.sh/release-name"
	HelmNamespace = "meta.helm.sh/release-namespace"
)

// Annotation returns the value of one, or "".
func (o *Object) Annotation(key string) string { return o.Value.Annotations().Get(key).Text() }

// Placement goes by Helm's comment, by a fixture's note of that, or by the annotations in a cluster.
func (o *Object) Placement() Placement {
	switch noted := o.Annotation(fixture.HelmAnnotation); {
	case o.Document.Source.IsInCRDFolder() || noted == fixture.InCRDFolder:
		return CRDFolder
	case o.Annotation("helm.sh/hook") != "":
		return Hook
	case o.Document.Source.Template != "" || noted == fixture.InTemplates || o.Annotation(HelmName) != "":
		return Template
	}
	return Plain
}

func (o *Object) lists(annotation string, values ...string) bool {
	return slices.ContainsFunc(strings.Split(strings.ToLower(o.Annotation(annotation)), ","), func(item string) bool {
		return slices.Contains(values, strings.TrimSpace(item))
	})
}

// IsKept reports whether the object has Helm's keep policy.
func (o *Object) IsKept() bool { return o.Annotation(HelmPolicy) == "keep" }

// RunsOnUpgrade reports whether a hook is made during an upgrade.
func (o *Object) RunsOnUpgrade() bool { return o.lists("helm.sh/hook", "pre-upgrade", "post-upgrade") }

// IsInstallHook reports whether the object is a hook that an upgrade does not make.
func (o *Object) IsInstallHook() bool { return o.Placement() == Hook && !o.RunsOnUpgrade() }

// outlasts reports whether a hook runs at one of some events, and is still there afterwards.
func (o *Object) outlasts(events ...string) bool {
	return o.lists("helm.sh/hook", events...) && !o.IsCleanedUp()
}

// Installed returns what a cluster holds once the release has been installed.
func (r *Release) Installed() Bundle {
	return slices.DeleteFunc(slices.Clone(r.Bundle), func(o *Object) bool {
		return o.Placement() == Hook && !o.outlasts("pre-install", "post-install") && r.Server == nil
	})
}

// Fate is what an upgrade does to an object of the earlier release.
type Fate int

// The fates.
const (
	// Upgraded is for an object that takes the new release's form.
	Upgraded Fate = iota
	// Left is for one that stays as it is.
	Left
	// Pruned is for one that the new release lacks, and that only some installers delete.
	Pruned
	// Deleted is for one that Helm deletes, even if a hook then makes it again.
	Deleted
)

// Upgrade is an installer's way from one release to the next.
type Upgrade struct {
	From, To *Release
	// Before and After are what the cluster holds.
	Before, After Bundle
}

// NewUpgrade works out what the cluster holds after an upgrade.
func NewUpgrade(from, to *Release) *Upgrade {
	u := &Upgrade{From: from, To: to, Before: from.Installed()}
	for _, old := range u.Before {
		switch next, fate := to.Bundle.Get(old.ID), u.FateOf(old); {
		case fate == Left:
			u.After = append(u.After, old)
		case next == nil:
		case next.Placement() == Template, next.Placement() != Hook && fate == Upgraded, next.outlasts("post-upgrade"), next.outlasts("pre-upgrade") && fate == Upgraded:
			u.After = append(u.After, next)
		}
	}
	for _, next := range to.Bundle {
		if u.Before.Get(next.ID) == nil && u.creates(next) {
			u.After = append(u.After, next)
		}
	}
	u.After.sorted()
	return u
}

// creates reports whether an object that the earlier release lacks is there afterwards.
func (u *Upgrade) creates(next *Object) bool {
	switch next.Placement() {
	case CRDFolder:
		return false
	case Hook:
		// A fixture of the API alone says nothing of the hooks that ran when it was installed.
		mayBeThere := !u.Before.HasOperator() && next.Document.Kind != CRDKind && next.outlasts("pre-install", "post-install")
		return mayBeThere || next.outlasts("pre-upgrade", "post-upgrade")
	}
	return true
}

// FateOf takes an object of Before.
func (u *Upgrade) FateOf(old *Object) Fate {
	next, was := u.To.Bundle.Get(old.ID), old.Placement()
	if next != nil && next.Placement() == Hook && was == Plain && u.From.Server == nil {
		was = Template // Only Helm has hooks, so the earlier manifests are a chart's too.
	}
	isRemade := next != nil && next.Placement() == Hook && next.RunsOnUpgrade()
	// The hook takes the old one's place before Helm looks for the keep policy.
	isKept := old.IsKept() || (isRemade && next.lists("helm.sh/hook", "pre-upgrade") && next.IsKept())
	switch {
	case next != nil && next.Placement() == Template && was == Template && !isKept && u.changesChart(old, next):
		return Deleted
	case next != nil && (next.Placement() == Plain || next.Placement() == Template):
		return Upgraded
	case was == Template && !isKept:
		return Deleted
	case isRemade:
		return Upgraded
	case next == nil && was == Plain && !isKept && u.From.Server == nil:
		return Pruned // In a cluster, nothing ties such an object to the release.
	}
	return Left
}

// changesChart reports whether the chart that upgrades old's Helm release is another than next's.
func (u *Upgrade) changesChart(old, next *Object) bool {
	releaseOf := func(o *Object) string { return cmp.Or(o.Document.Source.Chart(), o.Annotation(HelmName)) }
	chart := next.Document.Source.Chart()
	if releaseOf(old) == "" || old.Document.Source.Chart() == chart {
		return false
	}
	return slices.ContainsFunc(u.To.Bundle, func(other *Object) bool {
		was := u.Before.Get(other.ID)
		continuesRelease := other.Document.Source.Chart() == old.Document.Source.Chart() || (was != nil && was.PodTemplate() != nil && releaseOf(was) == releaseOf(old))
		return other.Placement() == Template && other.Document.Source.Chart() != chart && continuesRelease
	})
}

// FateOfCRD is FateOf for the name of a CRD. One that the earlier release lacks counts as Upgraded.
func (u *Upgrade) FateOfCRD(name string) Fate {
	if old := u.Before.Get(CRDID(name)); old != nil {
		return u.FateOf(old)
	}
	return Upgraded
}

// CRDID returns the id of a CRD.
func CRDID(name string) ID { return ID{Kind: CRDKind.GroupKind(), Name: name} }

// WhyDeleted says why Helm deletes an object, as the start of a sentence.
func (u *Upgrade) WhyDeleted(id ID) string {
	switch next := u.To.Bundle.Get(id); {
	case next == nil:
		return "It leaves the chart"
	case next.Placement() == Template:
		return "It moves to the chart " + next.Document.Source.Chart()
	case next.Placement() == CRDFolder:
		return "It moves from the chart's templates to crds/"
	}
	return "It becomes a Helm hook"
}

// RunsAt reports whether a hook is for an event, such as "pre-install".
func (o *Object) RunsAt(event string) bool { return o.lists("helm.sh/hook", event) }

// IsCleanedUp reports whether Helm deletes a hook once it has succeeded. It deletes no CRD.
func (o *Object) IsCleanedUp() bool {
	return o.lists("helm.sh/hook-delete-policy", "hook-succeeded") && o.Document.Kind != CRDKind
}
