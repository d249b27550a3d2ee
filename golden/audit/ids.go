package audit

import "github.com/kubeskew/skew/internal/check/finding"

// The ids of the checks on one release. An id never changes its meaning.
const (
	// IDNotStored is "not-stored": the storage version lacks a field of a served version.
	IDNotStored = finding.NotStored
	// IDNoConversion is "no-conversion": served versions differ under conversion strategy None.
	IDNoConversion = finding.NoConversion
	// IDRequiredDiffers is "required-differs": a field is required in only some served versions.
	IDRequiredDiffers = finding.RequiredDiffers
	// IDWebhookDetour is "webhook-detour": writes are converted for a webhook whose version lacks a field.
	IDWebhookDetour = finding.WebhookDetour
	// IDVersionUncovered is "version-uncovered": a served version bypasses the webhooks of the others.
	IDVersionUncovered = finding.VersionUncovered
	// IDReplaceWipes is "replace-wipes": no webhook restores what a client's version cannot express.
	IDReplaceWipes = finding.ReplaceWipes
	// IDMetadataPruned is "metadata-pruned": the schema prunes a nested metadata.
	IDMetadataPruned = finding.MetadataPruned
	// IDImmutableDefault is "immutable-default": versions disagree on a default inside an immutable block.
	IDImmutableDefault = finding.ImmutableDefault
	// IDCreateOnlyWebhook is "create-only-webhook": nothing keeps a webhook's defaults in an immutable field.
	IDCreateOnlyWebhook = finding.CreateOnlyWebhook
	// IDCRDRefused is "crd-refused": the API server refuses the CRD, or the update to it.
	IDCRDRefused = finding.CRDRefused
	// IDUnchecked is "unchecked": the manifests are not enough to judge something.
	IDUnchecked = finding.Unchecked
)

// The ids of the checks that compare two releases.
const (
	// IDStoredVersion is "stored-version": a version that objects are stored in is removed.
	IDStoredVersion = finding.StoredVersion
	// IDVersionUnserved is "version-unserved": a version is no longer served.
	IDVersionUnserved = finding.VersionUnserved
	// IDCRDDropped is "crd-dropped": the new release lacks a CRD.
	IDCRDDropped = finding.CRDDropped
	// IDFieldRemoved is "field-removed": a field is no longer held.
	IDFieldRemoved = finding.FieldRemoved
	// IDFieldRetyped is "field-retyped": a field has a type that its stored values do not fit.
	IDFieldRetyped = finding.FieldRetyped
	// IDFieldRequired is "field-required": a field is newly required.
	IDFieldRequired = finding.FieldRequired
	// IDRuleNotRatcheted is "rule-not-ratcheted": a new or changed CEL rule is not forgiven on old objects.
	IDRuleNotRatcheted = finding.RuleNotRatcheted
	// IDConstraintTightened is "constraint-tightened": an enum, bound, pattern or format refuses values that it took.
	IDConstraintTightened = finding.ConstraintTightened
	// IDDefaultChanged is "default-changed": a schema default is new, other or gone.
	IDDefaultChanged = finding.DefaultChanged
	// IDListTypeChanged is "list-type-changed": a list has another type or other keys, or an object turns atomic.
	IDListTypeChanged = finding.ListTypeChanged
	// IDStorageMoved is "storage-moved": the storage version is another.
	IDStorageMoved = finding.StorageMoved
	// IDSubresourceChanged is "subresource-changed": the status or scale subresource of a version changes under its clients.
	IDSubresourceChanged = finding.SubresourceChanged
	// IDSelectableRemoved is "selectable-removed": a field leaves selectableFields.
	IDSelectableRemoved = finding.SelectableRemoved
)

// The ids of the checks on what an installer makes of a release.
const (
	// IDInstallRefused is "install-refused": the API server or Helm refuses one of the release's own objects.
	IDInstallRefused = finding.InstallRefused
	// IDPruned is "pruned": an object leaves the release.
	IDPruned = finding.Pruned
	// IDDangling is "dangling": an object refers to a Service, a role or a Secret that is not there.
	IDDangling = finding.Dangling
	// IDPermissionLost is "permission-lost": the operator's roles no longer allow something.
	IDPermissionLost = finding.PermissionLost
	// IDCRDNotUpgraded is "crd-not-upgraded": a CRD under a chart's crds/ is new or changed.
	IDCRDNotUpgraded = finding.CRDNotUpgraded
	// IDCRDTooLarge is "crd-too-large": a CRD outgrows client-side apply.
	IDCRDTooLarge = finding.CRDTooLarge
)
