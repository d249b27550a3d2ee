// Package defaulting lets a release's defaults and validation reach only what
// is being created, so that objects stored by earlier releases stay editable
// and deletable.
//
// An admission webhook runs on updates too. So a new default is written into an old
// object by any update, even one that adds a label, and if the field is immutable that
// update is refused. One call prevents that, in
// place of the webhook builder's WithDefaulter and WithValidator:
//
//	err := defaulting.Register(mgr.GetWebhookServer(), mgr.GetScheme(), &v1.Website{}, defaulter.Default, validator)
//
// The mutating webhook must be configured for CREATE and UPDATE, and Default must have no
// side effects, since it may run several times for one request.
//
// # Defaults
//
// [Register] wraps the Default method in a [Ratchet], as [New] does. On create, the result
// is the request plus what the method changed. On update:
//
//   - A field that both the request and the stored object lack stays unset.
//   - A value that the update did not touch is neither rewritten nor removed.
//   - If the request leaves out a stored default, it is put back.
//   - If it leaves out a value that a client had set, that gets today's default.
//   - A list item or block that the request adds is defaulted.
//   - A default that follows the edit, as an image follows a version, is applied.
//   - So is whatever depends on who is asking.
//
// Who set a value is read from managedFields. Those say nothing of the inside of an atomic
// list or map, so there the ratchet keeps a record of its own, in [RecordAnnotation].
//
// # Validation
//
// Register wraps the validator as [NewValidator] does: it refuses what it refused before.
// A rule that a release adds or makes stricter would lock the objects that break it, so
// call that rule through [Tightened].
package defaulting
