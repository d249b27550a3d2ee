package replay

import "github.com/kubeskew/skew/internal/check/finding"

// The values of [Finding.ID]. An id never changes its meaning.
const (
	// IDRefused is "refused": a schema rule, a policy or a webhook refuses a request.
	IDRefused = finding.Refused
	// IDCallFailed is "call-failed": a request fails because an admission webhook does.
	IDCallFailed = finding.CallFailed
	// IDConversion is "conversion": a request fails because the conversion webhook does.
	IDConversion = finding.Conversion
	// IDLost is "lost": a value is dropped or overwritten.
	IDLost = finding.Lost
	// IDGeneration is "generation": metadata.generation rises though nothing was asked for.
	IDGeneration = finding.Generation
	// IDStoredVersion is "stored-version": a CRD drops a version that is in status.storedVersions.
	IDStoredVersion = finding.StoredVersion
	// IDCRDRefused is "crd-refused": the API server or a policy refuses a CRD for another reason.
	IDCRDRefused = finding.CRDRefused
	// IDCRDDropped is "crd-dropped": the new release lacks the CRD of an object.
	IDCRDDropped = finding.CRDDropped
	// IDVersionUnserved is "version-unserved": an API version is no longer served.
	IDVersionUnserved = finding.VersionUnserved
	// IDManagedFields is "managed-fields": managedFields name a version that the CRD has dropped.
	IDManagedFields = finding.ManagedFields
	// IDInvalid is "invalid": the new release would not create a stored object, or take its status.
	IDInvalid = finding.Invalid
	// IDDefaulted is "defaulted": a new or changed schema default shows on a stored object.
	IDDefaulted = finding.Defaulted
	// IDKeptUnguarded is "kept-unguarded": a client can set a field through the annotation that keeps it.
	IDKeptUnguarded = finding.KeptUnguarded
	// IDUnchecked is "unchecked": an object or an action could not be judged.
	IDUnchecked = finding.Unchecked
)

// The values of [Finding.Phase], in the order in which an upgrade passes through them.
const (
	// PhaseBefore is "before": the old release.
	PhaseBefore = finding.PhaseBefore
	// PhaseNewCRD is "new CRD, old webhooks".
	PhaseNewCRD = finding.PhaseNewCRD
	// PhaseNewWebhooks is "old CRD, new webhooks".
	PhaseNewWebhooks = finding.PhaseNewWebhooks
	// PhaseAfter is "after": the new release.
	PhaseAfter = finding.PhaseAfter
	// PhaseRollback is "rollback": the old release again, once the new one has written to the object.
	PhaseRollback = finding.PhaseRollback
)

// The values of [Finding.Action].
const (
	// ActionGet is "get".
	ActionGet = finding.ActionGet
	// ActionNoOpUpdate is "no-op update": a PUT of what was read.
	ActionNoOpUpdate = finding.ActionUpdate
	// ActionLabelEdit is "label edit": a merge patch that adds a label.
	ActionLabelEdit = finding.ActionLabel
	// ActionStatusWrite is "status write": a PUT to /status of what was read.
	ActionStatusWrite = finding.ActionStatus
	// ActionReplace is "replace": a PUT of the object's manifest.
	ActionReplace = finding.ActionReplace
	// ActionReapply is "re-apply": a forced server-side apply of the manifest.
	ActionReapply = finding.ActionApply
	// ActionDelete is "delete with finalizer": a DELETE, and then the removal of the finalizers.
	ActionDelete = finding.ActionDelete
	// ActionSpecEdit is "spec edit": an update that changes one value or adds one item, or an edit of the caller's.
	ActionSpecEdit = finding.ActionSpecEdit
	// ActionStatusEdit is "status edit": the same for status, such as one more condition.
	ActionStatusEdit = finding.ActionStatusEdit
	// ActionTypedUpdate is "typed update": a PUT of what was read into a Go type of [Options.Scheme].
	ActionTypedUpdate = finding.ActionTypedUpdate
	// ActionUnforcedApply is "unforced apply": an applier sends its configuration again, after a controller's update.
	ActionUnforcedApply = finding.ActionUnforcedApply
	// ActionScale is "scale": a read of /scale, and a write of the same replicas.
	ActionScale = finding.ActionScale
	// ActionCreate is "create": the object is made again, as by a restore or on a new cluster.
	ActionCreate = finding.ActionCreate
	// ActionInstall is "install": the update of a CRD.
	ActionInstall = finding.ActionInstall
)
