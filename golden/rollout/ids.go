package rollout

import "github.com/kubeskew/skew/internal/check/finding"

// The ids that the controllers give, as [replay.Finding.ID]. An id never changes its meaning.
const (
	// IDRestart is "restart": a running Pod is replaced, deleted or evicted.
	IDRestart = finding.Restart
	// IDDeleted is "deleted": a stored object is deleted, or its replicas fall.
	IDDeleted = finding.Deleted
	// IDRefused is "refused": a write is still refused when the controllers come to rest.
	IDRefused = finding.Refused
	// IDPanic is "panic": a reconciler, an event handler or an index panics.
	IDPanic = finding.Panic
	// IDStuck is "stuck": a reconcile still fails, or asks to run again at once, when the controllers come to rest.
	IDStuck = finding.Stuck
	// IDWriteLoop is "write-loop": the controllers never come to rest.
	IDWriteLoop = finding.WriteLoop
	// IDLost is "lost": a child, or a field of one, is not made again.
	IDLost = finding.Lost
	// IDFinalizer is "finalizer": a finalizer of the earlier release is never removed.
	IDFinalizer = finding.Finalizer
	// IDDisrupted is "disrupted": a Service, a Secret, a mounted key, a claim or an owner changes under the running Pods.
	IDDisrupted = finding.Disrupted
	// IDUnhealthy is "unhealthy": a parent's status turns bad.
	IDUnhealthy = finding.Unhealthy
	// IDChanged is "changed": any other change to a child. It is a warning.
	IDChanged = finding.Changed
	// IDForbidden is "forbidden": the operator's own roles do not allow one of its requests.
	IDForbidden = finding.Forbidden
	// IDUnchecked is "unchecked": something that the operator does was not run.
	IDUnchecked = finding.Unchecked
)

// The runs of the controllers, as [replay.Finding.Action].
const (
	// ActionReconcile is "reconcile": the new release starts on the stored parents and children.
	ActionReconcile = finding.ActionReconcile
	// ActionEdit is "edit": a user edits and scales the stored parents, and deletes a Pod of each.
	ActionEdit = finding.ActionEdit
	// ActionRecreate is "recreate children": it starts on the parents alone.
	ActionRecreate = finding.ActionRecreate
	// ActionDeleteParents is "delete parents": a user deletes the stored parents.
	ActionDeleteParents = finding.ActionDeleteParents
)

// PhaseOldCRDs is "old CRD, new controllers", as [replay.Finding.Phase]: the CRDs have not been upgraded.
const PhaseOldCRDs = finding.PhaseOldCRDs
