package rollout

import "github.com/kubeskew/skew/internal/check/finding"

// The ids that the controllers give, as [replay.Finding.ID]. An id never changes its meaning.
const (
	// IDRestart is "restart": the pod template of a stored workload changes.
	IDRestart = finding.Restart
	// IDDeleted is "deleted": a stored object is deleted, or its replicas fall.
	IDDeleted = finding.Deleted
	// IDRefused is "refused": a write is still refused when the controllers come to rest.
	IDRefused = finding.Refused
	// IDPanic is "panic": a reconciler, an event handler or an index panics.
	IDPanic = finding.Panic
	// IDStuck is "stuck": a reconcile still fails when the controllers come to rest.
	IDStuck = finding.Stuck
	// IDWriteLoop is "write-loop": the controllers never come to rest.
	IDWriteLoop = finding.WriteLoop
	// IDLost is "lost": a child, or a label or annotation of a pod template, is not made again.
	IDLost = finding.Lost
	// IDFinalizer is "finalizer": a finalizer of the earlier release is never removed.
	IDFinalizer = finding.Finalizer
	// IDUnchecked is "unchecked": something that the operator does was not run.
	IDUnchecked = finding.Unchecked
)

// The runs of the controllers, as [replay.Finding.Action].
const (
	// ActionReconcile is "reconcile": the new release starts on the stored parents and children.
	ActionReconcile = finding.ActionReconcile
	// ActionRecreate is "recreate children": it starts on the parents alone.
	ActionRecreate = finding.ActionRecreate
	// ActionDeleteParents is "delete parents": a user deletes the stored parents.
	ActionDeleteParents = finding.ActionDeleteParents
)
