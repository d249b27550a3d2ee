package conversion_test

import (
	"context"
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/kubeskew/skew/conversion"
	"github.com/kubeskew/skew/conversion/testdata/gadgets"
	"github.com/kubeskew/skew/internal/testing/hooktest"
)

func TestHandlersLogAndCountPanics(t *testing.T) {
	gadgets.EachConverter(t, func(t *testing.T, c *conversion.Converter) {
		obj := gadget("v2", `spec: {mode: Panic}`)
		review := fmt.Sprintf(`{"request":{"desiredAPIVersion":"%s/v1","objects":[%s]}}`, obj.GroupVersionKind().Group, must(obj.MarshalJSON()))
		for metric, serve := range map[string]func(context.Context){
			hooktest.ConversionPanics: func(ctx context.Context) {
				req := httptest.NewRequestWithContext(ctx, http.MethodPost, "/convert", strings.NewReader(review))
				must(conversion.Handler(c)).ServeHTTP(httptest.NewRecorder(), req)
			},
			hooktest.AdmissionPanics: func(ctx context.Context) {
				c.RouteValidating(nil).Handle(ctx, request(t, c, "v2", obj, obj))
			},
		} {
			logged, counted := hooktest.Panics(t, metric, serve)
			if counted != 1 || strings.Count(logged, "Observed a panic") != 1 || !strings.Contains(logged, "gadget.go") {
				t.Errorf("%s rose by %d, and the log has %q; want one panic, with its stack", metric, counted, logged)
			}
		}
	})
}
