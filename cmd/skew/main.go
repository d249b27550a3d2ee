// Skew checks that an operator's next release will not break stored objects.
//
// Usage:
//
//	skew audit [--from OLD] MANIFESTS...
//	skew upgrade --from OLD --to NEW [--schema-only] OBJECTS...
//	skew upgrade --cluster --to NEW [--schema-only]
//	skew rehearse --from OLD --to NEW OBJECTS...
//	skew rehearse --cluster --to NEW
//	skew snapshot [--children] MANIFESTS...
//	skew version
//
// The audit looks at manifests alone. The upgrade check replays objects through
// the API server's own code, in memory. It takes them from files, or from a
// cluster, which it only reads. A rehearsal runs both releases' images on a real
// control plane. Arguments are files, folders or "-".
//
// The exit status is 0 if all is clean, 1 if there are findings, and 2 if skew
// could not check. Run "skew help COMMAND" for the flags.
package main

import (
	"context"
	"os"
	"runtime/debug"
)

func main() {
	// Nearly all that a request allocates is garbage by the next, so collecting less often
	// saves time for little memory.
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(300)
	}
	os.Exit(run(context.Background(), os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
}
