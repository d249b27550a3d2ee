// Package defaulting lets a release's defaults and validation reach only what
// is being created, so that objects stored by earlier releases stay editable
// and deletable.
//
// [Register] adopts both halves in one call. [New] wraps an operator's Default
// method in a [Ratchet]. On create, the result is the request plus what the
// method changed. On update:
//
//   - A field that both the request and the stored object lack is withheld.
//   - A value that the update did not touch is neither rewritten nor removed.
//   - A default that the request omits is carried over from the stored object.
//   - A client's value that the request omits gets today's default.
//   - A list item or block that the request adds is defaulted.
//   - What the edit itself makes the method do is applied.
//
// Who set a value is read from managedFields, and inside atomic lists and maps
// from the ratchet's own record, [RecordAnnotation].
//
// [NewValidator] does the same for validation: an update is refused only for
// the errors that it introduces. Mark an error about the requester with [Enforce].
package defaulting
