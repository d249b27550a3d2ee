// Package rollout tells you in go test whether your operator's next release will restart,
// drop or strand what the last one left running.
//
// When you cut a release, [Record] creates some objects, lets your real controllers make
// their children, and returns a fixture to commit. Every later release runs [Check] on those
// fixtures. It starts your controllers and webhooks, through the set-up that main uses, on an
// API server in memory, and reports
//
//   - a pod template that changes, or a child that is deleted, though nobody edited its parent
//   - a child, label or annotation that the new release would not make again
//   - something that a Pod webhook no longer injects
//   - a controller that panics, keeps failing, is refused or never comes to rest
//   - a finalizer that nothing removes any more
//   - all that package [replay] reports, and all that is new in the audit of the manifests.
//
// The controllers are run one reconcile at a time, in a fixed order, so a check needs no
// sleep, socket or binary, and gives the same report every time. For the same reason it finds
// no race. A stand-in for kube-controller-manager turns workloads ready and collects garbage,
// and [Options.World] can play any other party.
package rollout
