package finding

// This file is the one table of what a check can report: each id with its level and its advice.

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
	Disrupted = "disrupted"
	Unhealthy = "unhealthy"
	Changed   = "changed"
	Forbidden = "forbidden"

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

	// The audit gives these for the release as it is installed.
	InstallRefused = "install-refused"
	Pruned         = "pruned"
	Dangling       = "dangling"
	PermissionLost = "permission-lost"
	CRDNotUpgraded = "crd-not-upgraded"
	CRDTooLarge    = "crd-too-large"
)

// AskTheObjects is the advice for what the manifests alone have shown.
const AskTheObjects = "see whether any of your objects is affected, with skew upgrade --cluster"

const (
	keepCRD    = "keep your installer from deleting the CRD; for Helm, first annotate it with helm.sh/resource-policy=keep"
	setDefault = "to keep today's behaviour, set the field yourself, in the objects and in their manifests"
	retire     = "before you upgrade, make a version that both releases serve the storage version, and move every client to it; " +
		"then patch every object with {}, clear its managedFields of the dropped version, and last take that version " +
		"out of status.storedVersions. If there is no such version, first install a release that serves the old and the new one"
	migrate = "after you upgrade, and once you need no rollback, patch every object with {}, and then take the other versions " +
		"out of status.storedVersions"
)

// The advice for what shows only on the way, whatever its id.
const (
	adviceHalfway         = "upgrade the CRDs and the operator together, and edit no object in between"
	adviceRollback        = "take a backup before you upgrade, since a rollback alone will not do"
	adviceRefusedRollback = "to roll back, first remove what refuses the old CRD, or leave the new CRD in place"
)

// The advice for a cause that its id does not tell.
const (
	AdviceHoldBack        = "do not upgrade yet, and report this to the operator's authors"
	AdviceRecreate        = "delete that object just before you upgrade, or have your installer replace it"
	AdviceCRDsFirst       = "apply the new CRDs before you upgrade"
	AdviceAdopt           = "upgrade with --take-ownership, which needs Helm 3.17"
	AdviceNewerKubernetes = "upgrade Kubernetes first, or look for a setting of the release that does without this"
	AdviceMissingAPI      = "first install what serves that API, or turn this object off in your values"
	AdviceLeftOver        = "delete it once you have upgraded, unless it is your own"
	AdvicePrune           = "first set spec.preserveUnknownFields to false in the installed CRD"
)

var (
	asLoss    = []string{Lost}
	asRefusal = []string{Refused, Invalid}
	asEither  = []string{Lost, Refused, Invalid, Defaulted}
)

var classes = map[string]Class{
	CRDDropped: {Summary: "A CRD leaves the release, and may be deleted with its objects",
		Level: Failure, Advice: keepCRD},
	StoredVersion: {Summary: "A CRD drops a version that objects are stored in",
		Level: Failure, Advice: retire},
	VersionUnserved: {Summary: "An API version is no longer served",
		Level: Failure, Advice: "move your manifests and clients to a version that both releases serve, before you upgrade"},
	CRDRefused: {Summary: "The API server refuses a CRD",
		Level: Failure, Advice: AdviceHoldBack},
	Unchecked: {Summary: "Something could not be judged",
		Level: Warning},

	Refused: {Summary: "A request that worked is refused",
		Level: Failure, Advice: "change these objects so that the new release takes them, while the old one still lets you; if it does not, " + AdviceHoldBack},
	CallFailed: {Summary: "An admission webhook fails",
		Level: Failure, Advice: AdviceHoldBack},
	Conversion: {Summary: "The conversion webhook fails",
		Level: Failure, Advice: AdviceHoldBack},
	Lost: {Summary: "A value or a child is lost",
		Level: Failure, Advice: "back up these objects, and look in the release notes for where the value now belongs"},
	Generation: {Summary: "An object's generation rises unasked",
		Level: Failure, Advice: "expect the operator to treat these objects as edited, which may restart their workloads"},
	ManagedFields: {Summary: "An object's managedFields name a dropped version",
		Level: Failure, Advice: retire},
	Invalid: {Summary: "A stored object could not be created again",
		Level: Warning, Advice: "correct the value in these objects and in their manifests, or a restore will fail"},
	Defaulted: {Summary: "A new default shows on a stored object",
		Level: Warning, Advice: setDefault},
	KeptUnguarded: {Summary: "A kept field can be set without validation",
		Level: Warning, Advice: "let only trusted clients write at that version, and report this to the operator's authors"},

	Restart: {Summary: "A running Pod is replaced",
		Level: Failure, Advice: "upgrade at a time when these workloads can restart"},
	Deleted: {Summary: "A stored object is deleted or scaled down",
		Level: Failure, Advice: AdviceHoldBack},
	Panic: {Summary: "The operator panics",
		Level: Failure, Advice: AdviceHoldBack},
	Stuck: {Summary: "A reconcile keeps failing",
		Level: Failure, Advice: AdviceHoldBack},
	WriteLoop: {Summary: "The controllers never come to rest",
		Level: Failure, Advice: AdviceHoldBack},
	Finalizer: {Summary: "A finalizer is never removed",
		Level: Failure, Advice: "remove that finalizer yourself when you delete such an object, and report this to the operator's authors"},
	Disrupted: {Summary: "What running Pods rely on changes",
		Level: Failure, Advice: AdviceHoldBack},
	Unhealthy: {Summary: "An object's status turns bad",
		Level: Failure, Advice: AdviceHoldBack},
	Changed: {Summary: "A child changes",
		Level: Warning, Advice: "look in the release notes for whether that is meant"},
	Forbidden: {Summary: "The operator's roles do not allow its request",
		Level: Failure, Advice: "give the operator's service account the rule, and report this to the operator's authors"},

	NotStored: {Summary: "The storage version lacks a field",
		Level: Failure, ShowsAs: asLoss},
	NoConversion: {Summary: "Versions differ, and nothing converts them",
		Level: Failure, ShowsAs: asEither},
	RequiredDiffers: {Summary: "Only some versions require a field",
		Level: Failure, ShowsAs: asRefusal},
	WebhookDetour: {Summary: "A webhook gets writes in a version that lacks their fields",
		Level: Failure, ShowsAs: asEither},
	VersionUncovered: {Summary: "A version bypasses the webhooks",
		Level: Failure},
	ReplaceWipes: {Summary: "A replace through one version wipes fields of another",
		Level: Warning, ShowsAs: asLoss},
	MetadataPruned: {Summary: "The schema prunes nested metadata",
		Level: Failure, ShowsAs: asLoss},
	ImmutableDefault: {Summary: "Versions disagree on an immutable default",
		Level: Failure, ShowsAs: asRefusal},
	CreateOnlyWebhook: {Summary: "A webhook defaults immutable fields only on create",
		Level: Warning, ShowsAs: asRefusal},
	FieldRemoved: {Summary: "A field is removed",
		Level: Failure, ShowsAs: asLoss, Advice: AskTheObjects},
	FieldRetyped: {Summary: "A field has another type",
		Level: Failure, ShowsAs: asEither, Advice: AskTheObjects},
	FieldRequired: {Summary: "A field is newly required",
		Level: Failure, ShowsAs: asRefusal, Advice: AskTheObjects},
	RuleNotRatcheted: {Summary: "A new CEL rule holds for stored objects too",
		Level: Failure, ShowsAs: asRefusal, Advice: AskTheObjects},
	ConstraintTightened: {Summary: "The schema refuses values that it took",
		Level: Failure, ShowsAs: asRefusal, Advice: AskTheObjects},
	DefaultChanged: {Summary: "A schema default changes",
		Level: Warning, ShowsAs: asEither, Advice: setDefault},
	ListTypeChanged: {Summary: "A list merges in another way",
		Level: Warning, ShowsAs: asRefusal, Advice: AskTheObjects},
	StorageMoved: {Summary: "The storage version moves",
		Level: Warning, Advice: migrate},
	SubresourceChanged: {Summary: "The status or scale subresource changes",
		Level: Warning, ShowsAs: asEither},
	SelectableRemoved: {Summary: "A field can no longer be selected by",
		Level: Warning},

	InstallRefused: {Summary: "An object of the release cannot be applied",
		Level: Failure, Advice: AdviceHoldBack},
	Pruned: {Summary: "An object leaves the release",
		Level: Failure, Advice: "annotate it with helm.sh/resource-policy=keep if you still need it, and otherwise see that it goes"},
	Dangling: {Summary: "An object refers to one that is not there",
		Level: Failure, Advice: "create what is missing before you upgrade, or check your values for the setting that ships it"},
	PermissionLost: {Summary: "The operator loses a permission",
		Level: Failure, Advice: "look in the release notes, and watch the operator's log for \"forbidden\" after you upgrade"},
	CRDNotUpgraded: {Summary: "Helm does not upgrade a CRD",
		Level: Warning, Advice: "apply the new CRDs before you upgrade: helm show crds CHART | kubectl apply --server-side --force-conflicts -f -"},
	CRDTooLarge: {Summary: "A CRD is too large for client-side apply",
		Level: Warning, Advice: "apply it with kubectl apply --server-side, or in Argo CD with ServerSideApply=true"},
}
