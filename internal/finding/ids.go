package finding

// The ids never change their meaning. Packages audit and replay export and explain them.
const (
	// Both checks give these.
	CRDDropped      = "crd-dropped"
	StoredVersion   = "stored-version"
	VersionUnserved = "version-unserved"

	// The replay gives these.
	Refused       = "refused"
	CallFailed    = "call-failed"
	Conversion    = "conversion"
	Lost          = "lost"
	Generation    = "generation"
	CRDRefused    = "crd-refused"
	ManagedFields = "managed-fields"
	Unchecked     = "unchecked"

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
)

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
)

// RemedyStoredVersion returns the remedy for a CRD that drops a stored version.
func RemedyStoredVersion(version string) string {
	return "keep " + version + " in spec.versions (served: false is enough), or first retire it: make a version that both CRDs have the storage version, " +
		"rewrite every object (an empty patch does it), remove the managedFields entries for " + version + ", and remove " + version + " from status.storedVersions"
}
