package finding

// The phases are the states that an upgrade passes through.
const (
	PhaseBefore      = "before"
	PhaseNewCRD      = "new CRD, old webhooks"
	PhaseNewWebhooks = "old CRD, new webhooks"
	PhaseOldCRDs     = "old CRD, new controllers"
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
	ActionEdit          = "edit"
	ActionRecreate      = "recreate children"
	ActionDeleteParents = "delete parents"
)

// StatusNotRatcheted is said of a CEL rule outside status, which older servers do not
// forgive on a write to the status subresource.
const StatusNotRatcheted = "Before Kubernetes 1.33, such an object's status cannot be written either"
