// Package podmeta decides the labels and annotations of what a controller
// creates, so that a user's keys reach the pods and bookkeeping keys do not.
//
// [Merge] combines the parents', the template's and the controller's keys.
// [Sync] brings a live child up to date with the result. [Hash] tells whether a
// template has changed, and gives the same answer after an upgrade.
//
// The functions are pure and safe for concurrent use. They neither change nor
// keep their arguments, but for the destination of [Result.ApplyTo]. A nil
// object counts as one with no keys.
package podmeta
