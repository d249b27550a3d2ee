package replay_test

import (
	"context"
	"net/http"
	"slices"
	"testing"

	"sigs.k8s.io/controller-runtime/pkg/webhook/admission"

	"github.com/kubeskew/skew/conversion"
	"github.com/kubeskew/skew/golden/replay"
)

// elsewhere keeps from a handler all that a call over a network would.
func elsewhere(h http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) { h.ServeHTTP(w, r.WithContext(context.Background())) })
}

func TestKeptFieldsThatNothingGuards(t *testing.T) {
	t.Parallel()
	const onlyV2 = `apiVersions: [v2], operations: [CREATE, UPDATE]`
	allow := mutator(fill(int64(1), "size"))
	for _, storage := range []string{"v1", "v2"} {
		two := func() *operator {
			return widgets(version("v1", storage == "v1", sized), version("v2", storage == "v2", sizedMore))
		}
		crd, err := conversion.ParseCRD([]byte(two().convert(nil).docs[0]))
		must(t, err)
		converter, err := conversion.FromCRD(crd)
		must(t, err)
		mutating, validating := &admission.Webhook{Handler: converter.RouteMutating(nil)}, &admission.Webhook{Handler: converter.RouteValidating(nil)}
		for _, tc := range []struct {
			why       string
			to        *operator
			unguarded bool
		}{
			{"no webhook", two().lossless(t, "", nil), true},
			{"a webhook that is no route", two().lossless(t, "", nil).hook("Mutating", "default", always, allow), true},
			{"a route for the other version alone", two().lossless(t, "", nil).hook("Mutating", "default", onlyV2, mutating, "matchPolicy: Exact"), true},
			{"a route for equivalent versions", two().lossless(t, "", nil).hook("Mutating", "default", onlyV2, mutating), false},
			{"a route for creates", two().lossless(t, "", nil).hook("Mutating", "default", createOnly, mutating), true},
			{"a mutating route", two().lossless(t, "", nil).hook("Mutating", "default", always, mutating), false},
			{"a validating route", two().lossless(t, "", nil).hook("Validating", "check", always, validating), false},
			{"a route in another process", two().lossless(t, "", nil).hook("Mutating", "default", always, elsewhere(mutating)), false},
			{"a conversion that keeps nothing", two().convert(dropAt("v1", "fresh")), false},
		} {
			// The second object has the field, so the annotation is forged by leaving it out.
			for _, manifest := range []string{`spec: {size: 1}`, `{apiVersion: example.com/v2, spec: {size: 1, fresh: a}}`} {
				report, err := replay.Upgrade(t.Context(), tc.to.release("1"), tc.to.release("2"), object(manifest))
				must(t, err)
				got := slices.ContainsFunc(report.Warnings, isUnguarded)
				if got != tc.unguarded {
					t.Errorf("%s, with %s stored and %s: got the warnings %v", tc.why, storage, manifest, report.Warnings)
				}
			}
		}
	}
}

func TestTheWarningWaitsForAFindingOnTheSameWebhook(t *testing.T) {
	t.Parallel()
	to := widgets(version("v1", false, sized), version("v2", true, sizedMore)).lossless(t, "", nil).mutate(always, fill(int64(1), "size"))
	for _, ignore := range [][]string{nil, {replay.IDGeneration}} {
		report, err := replay.Options{Ignore: ignore}.Upgrade(t.Context(), v1(sized).release("1"), to.release("2"), object(`spec: {}`))
		must(t, err)
		if warns := slices.ContainsFunc(report.Warnings, isUnguarded); warns != (len(report.Findings) == 0) || warns != (ignore != nil) {
			t.Errorf("ignoring %q: got the findings %v and the warnings %v", ignore, report.Findings, report.Warnings)
		}
	}
}

func isUnguarded(f replay.Finding) bool { return f.ID == replay.IDKeptUnguarded }
