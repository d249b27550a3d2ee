// Package skew is the map of a library that keeps a Kubernetes operator's
// upgrade from breaking the objects that are already stored. It has no API of
// its own.
//
// These packages run in an operator. They do no I/O, never change their
// arguments, and are safe for concurrent use:
//
//   - [github.com/kubeskew/skew/defaulting] lets new defaults and new
//     validation reach only what is being created.
//   - [github.com/kubeskew/skew/defaulting/podmeta] merges, syncs and hashes
//     pod-template metadata.
//   - [github.com/kubeskew/skew/conversion] converts between API versions
//     without loss, and routes every version to one admission handler.
//   - [github.com/kubeskew/skew/semver] compares versions as people write them.
//
// These run in its tests:
//
//   - [github.com/kubeskew/skew/golden] pins behaviour with before and after
//     fixtures.
//   - [github.com/kubeskew/skew/golden/laws] turns a converter or a ratchet
//     into a fuzz target.
//   - [github.com/kubeskew/skew/golden/rollout] runs the next release's controllers
//     and webhooks on what the last one left. Start here.
//   - [github.com/kubeskew/skew/golden/replay] replays an upgrade on the API
//     server's own code, with no cluster.
//   - [github.com/kubeskew/skew/golden/audit] checks the manifests that ship.
//
// The command [github.com/kubeskew/skew/cmd/skew] runs the last two on files or
// on a live cluster, and rehearses an upgrade from an operator's images.
package skew
