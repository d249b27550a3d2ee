// Package podmeta decides the labels and annotations of what a controller
// creates, so that a user's keys reach the pods, those of tools such as Helm and
// kubectl do not, and an upgrade of the operator restarts nothing.
//
// [Merge] combines the parents', the template's and the controller's keys.
// [Sync] brings a live child up to date with the result. [Hash] tells whether a
// template has changed, and gives the same answer after an upgrade.
// [Result.NewChildrenOnly] and [Result.KeepSelector] let a release change what new
// children get, and leave the running ones alone.
//
// The functions are pure and safe for concurrent use. They neither change nor
// keep their arguments, but for the destination of [Result.ApplyTo]. A nil
// object counts as one with no keys.
package podmeta
