package defaulting

import (
	"github.com/kubeskew/skew/internal/jsontree"
)

// clientSideApply is the field manager of kubectl apply without --server-side.
const clientSideApply = "kubectl-client-side-apply"

// sender is what can be told of how an update was made. A webhook sees an UPDATE
// for a replace, a patch and an apply alike.
type sender struct {
	// sendsManifest says that the request comes from a manifest, which omits
	// defaults as a matter of course. Any other request is the stored object with
	// an edit, and omits a value only if the client took it out.
	sendsManifest bool
	// replaces says that the manifest is all of the request.
	replaces bool
	// applied is the field set of a server-side apply, or nil.
	applied *jsontree.Value
}

// senderOf takes the options of the admission request, which may be empty.
func senderOf(options []byte, request, stored *jsontree.Value) sender {
	// The API server fills the timestamp in only after the mutating webhooks.
	hasTimestamp := func(obj *jsontree.Value) bool { return !obj.Get("metadata").Get("creationTimestamp").Empty() }
	if !hasTimestamp(request) {
		return sender{sendsManifest: true, replaces: hasTimestamp(stored)}
	}
	parsed, _ := jsontree.Parse(options) // without options, no manager is known
	manager := parsed.Get("fieldManager").Text()
	applied := appliedBy(manager, request, stored)
	return sender{sendsManifest: applied != nil || manager == clientSideApply, applied: applied}
}

// appliedBy returns the field set that a manager has applied, if that is how it
// made the request. For a manager that also updates, only a set that has grown
// shows it.
func appliedBy(manager string, request, stored *jsontree.Value) *jsontree.Value {
	set := fieldSetOf(request, manager, "Apply")
	if fieldSetOf(request, manager, "Update") == nil {
		return set
	}
	if jsontree.AnyChange(fieldSetOf(stored, manager, "Apply"), set, func(c jsontree.Change) bool { return c.From == nil }) {
		return set
	}
	return nil
}

func fieldSetOf(obj *jsontree.Value, manager, operation string) *jsontree.Value {
	for _, entry := range obj.At(managedFields()).Items() {
		if entry.Get("manager").Text() == manager && entry.Get("operation").Text() == operation && entry.Get("subresource") == nil {
			return entry.Get("fieldsV1")
		}
	}
	return nil
}
