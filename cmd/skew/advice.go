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
	// replayed is set if the objects have been asked already.
	replayed bool
	// kubeconfig and context pin the commands to the cluster that was checked, if one was.
	kubeconfig, context string
}

func (a adviser) advise(f finding.Finding) advice {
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
	}
	if text := finding.ClassOf(f.ID).Advice; text != finding.AskTheObjects || !a.replayed {
		return advice{text: text}
	}
	return advice{}
}
