// Package replay tells an operator's author, in go test, whether the objects
// that one release stored still work under the next.
//
// [Upgrade] stores objects under one [Release] and then reads, edits, restores and
// deletes them in each state that an upgrade passes through. [Check] does that for
// fixtures: files in which earlier releases left what they had stored. It calls the
// operator's webhooks. To run its controllers too, use package rollout.
//
// Beneath both is a [Cluster]: the API server's own handlers, registry, validation,
// CEL, converter and field manager over a map of stored bytes, with no etcd, binary
// or socket. Any Kubernetes client can use it, a started manager included. What it
// leaves out is answered with status 501 and the words "not modelled".
//
// The verdicts are those of the k8s.io modules that the program is built with.
// They are large, so import this package from tests and tools only.
package replay
