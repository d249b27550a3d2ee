package defaulting

import (
	"github.com/kubeskew/skew/internal/jsontree"
	"github.com/kubeskew/skew/internal/managedfields"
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
	applied := managedfields.AppliedBy(manager, request, stored)
	return sender{sendsManifest: applied != nil || manager == clientSideApply, applied: applied}
}
