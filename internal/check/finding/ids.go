package finding

// The ids never change their meaning. Packages audit, replay and rollout export and explain them.
const (
	// Both checks give these.
	CRDDropped      = "crd-dropped"
	StoredVersion   = "stored-version"
	VersionUnserved = "version-unserved"
	CRDRefused      = "crd-refused"
	Unchecked       = "unchecked"

	// The replay gives these.
	Refused       = "refused"
	CallFailed    = "call-failed"
	Conversion    = "conversion"
	Lost          = "lost"
	Generation    = "generation"
	ManagedFields = "managed-fields"
	Invalid       = "invalid"
	Defaulted     = "defaulted"
	KeptUnguarded = "kept-unguarded"

	// The controllers give these, and Refused and Lost.
	Restart   = "restart"
	Deleted   = "deleted"
	Panic     = "panic"
	Stuck     = "stuck"
	WriteLoop = "write-loop"
	Finalizer = "finalizer"

	// The audit gives these.
	NotStored         = "not-stored"
	NoConversion      = "no-conversion"
	RequiredDiffers   = "required-differs"
	WebhookDetour     = "webhook-detour"
	VersionUncovered  = "version-uncovered"
	ReplaceWipes      = "replace-wipes"
	MetadataPruned    = "metadata-pruned"
	ImmutableDefault  = "immutable-default"
	CreateOnlyWebhook = "create-only-webhook"
	FieldRemoved      = "field-removed"
	FieldRetyped      = "field-retyped"
	FieldRequired     = "field-required"
	RuleNotRatcheted  = "rule-not-ratcheted"

	ConstraintTightened = "constraint-tightened"
	DefaultChanged      = "default-changed"
	ListTypeChanged     = "list-type-changed"
	StorageMoved        = "storage-moved"
	SubresourceChanged  = "subresource-changed"
	SelectableRemoved   = "selectable-removed"
)

// IDs returns every id.
func IDs() []string {
	return []string{
		CRDDropped, StoredVersion, VersionUnserved, CRDRefused, Unchecked,
		Refused, CallFailed, Conversion, Lost, Generation, ManagedFields, Invalid, Defaulted, KeptUnguarded,
		Restart, Deleted, Panic, Stuck, WriteLoop, Finalizer,
		NotStored, NoConversion, RequiredDiffers, WebhookDetour, VersionUncovered, ReplaceWipes, MetadataPruned,
		ImmutableDefault, CreateOnlyWebhook, FieldRemoved, FieldRetyped, FieldRequired, RuleNotRatcheted,
		ConstraintTightened, DefaultChanged, ListTypeChanged, StorageMoved, SubresourceChanged, SelectableRemoved,
	}
}

// The phases are the states that an upgrade passes through.
const (
	PhaseBefore      = "before"
	PhaseNewCRD      = "new CRD, old webhooks"
	PhaseNewWebhooks = "old CRD, new webhooks"
	PhaseAfter       = "after"
	PhaseRollback    = "rollback"
)

// The actions are what the replay tries.
const (
	ActionGet     = "get"
	ActionUpdate  = "no-op update"
	ActionLabel   = "label edit"
	ActionStatus  = "status write"
	ActionReplace = "replace"
	ActionApply   = "re-apply"
	ActionDelete  = "delete with finalizer"
	ActionCreate  = "create"
	ActionInstall = "install"

	ActionSpecEdit      = "spec edit"
	ActionStatusEdit    = "status edit"
	ActionTypedUpdate   = "typed update"
	ActionUnforcedApply = "unforced apply"
	ActionScale         = "scale"

	// These are the runs of the controllers.
	ActionReconcile     = "reconcile"
	ActionRecreate      = "recreate children"
	ActionDeleteParents = "delete parents"
)

// StatusNotRatcheted is said of a CEL rule outside status, which older servers do not
// forgive on a write to the status subresource.
const StatusNotRatcheted = "Before Kubernetes 1.33, such an object's status cannot be written either"

// RemedyPolicy is the remedy for a CRD that an admission policy refuses.
const RemedyPolicy = "change the CRD so that the policy allows it, or delete the policy's binding before the CRD is applied"

// RemedyStoredVersion returns the remedy for a CRD that drops a stored version.
func RemedyStoredVersion(version string) string {
	return "keep " + version + " in spec.versions (served: false is enough), or first retire it: make a version that both CRDs have the storage version, " +
		"rewrite every object (an empty patch does it), remove the managedFields entries for " + version + ", and remove " + version + " from status.storedVersions"
}
