package main

import (
	"github.com/kubeskew/skew/internal/check/finding"
	"github.com/kubeskew/skew/internal/release"
)

// advice is what an administrator can do about a finding. Its remedy is for the operator's authors.
type advice struct {
	text string
	// commands is a script for a POSIX shell, or "".
	commands string
}

// adviser gives advice on one upgrade.
type adviser struct {
	// from is nil for the audit of one release.
	from, to *release.Release
	// kubeconfig and context pin the commands to the cluster that was checked, if one was.
	kubeconfig, context string
}

func (a adviser) advise(f finding.Finding) advice {
	const hold = "do not upgrade yet, and report this to the operator's authors"
	switch {
	case a.from == nil || f.Existing || f.Phase == finding.PhaseBefore:
		return advice{} // No upgrade brings it.
	case f.Phase == finding.PhaseRollback && f.ID == finding.CRDRefused:
		return advice{text: "to roll back, first remove what refuses the old CRD, or leave the new CRD in place"}
	case f.Phase == finding.PhaseRollback:
		return advice{text: "take a backup before you upgrade, since a rollback alone will not do"}
	case f.Phase == finding.PhaseNewCRD || f.Phase == finding.PhaseNewWebhooks:
		return advice{text: "upgrade the CRDs and the operator together, and edit no object in between"}
	}
	switch f.ID {
	case finding.StoredVersion, finding.ManagedFields:
		return a.retire(f.Resource)
	case finding.StorageMoved:
		return a.moveStorage(f.Resource)
	case finding.VersionUnserved:
		return advice{text: "move your manifests and clients to a version that both releases serve, before you upgrade"}
	case finding.CRDDropped:
		return advice{text: "keep your installer from deleting the CRD, which would delete its objects"}
	case finding.CRDRefused, finding.CallFailed, finding.Conversion:
		return advice{text: hold}
	case finding.KeptUnguarded:
		return advice{text: "let only trusted clients write at that version, and report this to the operator's authors"}
	case finding.Invalid:
		return advice{text: "correct the value in these objects and in their manifests, or a restore will fail"}
	case finding.Defaulted, finding.DefaultChanged:
		return advice{text: "to keep today's behaviour, set the field yourself, in the objects and in their manifests"}
	case finding.Lost:
		return advice{text: "back up these objects, and look in the release notes for where the value now belongs"}
	case finding.Generation:
		return advice{text: "expect the operator to treat these objects as edited, which may restart their workloads"}
	case finding.Refused:
		return advice{text: "change these objects so that the new release takes them, while the old one still lets you; if it does not, " + hold}
	case finding.FieldRemoved, finding.FieldRetyped, finding.FieldRequired, finding.ConstraintTightened, finding.RuleNotRatcheted, finding.ListTypeChanged:
		return advice{text: "see whether any of your objects is affected, with skew upgrade --cluster"}
	}
	return advice{}
}
