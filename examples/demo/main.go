// Command demo runs four real incidents, each without and with the library.
// Every result is computed: the clusters are replays, which run the API
// server's own validation, CEL and conversion.
package main

import (
	"context"
	"fmt"
	"io"
	"log"
	"os"

	"github.com/go-logr/logr"
	ctrllog "sigs.k8s.io/controller-runtime/pkg/log"
)

// An incident tells what happens to a user, without the library or with it.
type incident struct {
	title, story string
	run          func(ctx context.Context, withSkew bool) (lines []string, err error)
}

func main() {
	ctrllog.SetLogger(logr.Discard())
	if err := demo(context.Background(), os.Stdout); err != nil {
		log.Fatal(err)
	}
}

func demo(ctx context.Context, w io.Writer) error {
	var out []byte
	for i, in := range []incident{
		{"A new default meets an immutable field", "An old JobSet, after the webhook began to default publishNotReadyAddresses.", stuckJobSet},
		{"Pod-template metadata is lost", "A JobSet's pods, once the controller has added its own keys.", lostAnnotations},
		{"The same loss, before the release", "JobSet's real controller with that mistake put in, against the last release's fixture.", caughtInTime},
		{"An old API version sits in the write path", "A Widget created as v4, with a webhook that is registered for v1alpha1.", wipedFields},
		{"An empty version sorts below 3.0.0", "A Spark application with a pod template and no sparkVersion.", emptyVersion},
	} {
		out = fmt.Appendf(out, "\n%d. %s\n   %s\n", i+1, in.title, in.story)
		for _, withSkew := range []bool{false, true} {
			lines, err := in.run(ctx, withSkew)
			if err != nil {
				return fmt.Errorf("%s: %w", in.title, err)
			}
			label := "without skew"
			if withSkew {
				label = "with skew"
			}
			for _, line := range lines {
				out, label = fmt.Appendf(out, "   %-13s %s\n", label, line), ""
			}
		}
	}
	_, err := w.Write(out)
	return err
}
