// Package hooktest helps to test the library's handlers.
package hooktest

import (
	"context"
	"strings"
	"testing"

	"github.com/go-logr/logr/funcr"
	"sigs.k8s.io/controller-runtime/pkg/log"
	"sigs.k8s.io/controller-runtime/pkg/metrics"
)

// The names of controller-runtime's panic metrics.
const (
	AdmissionPanics  = "controller_runtime_webhook_panics_total"
	ConversionPanics = "controller_runtime_conversion_webhook_panics_total"
)

// Panics runs serve, and returns what it logged and how far it raised a metric.
func Panics(t *testing.T, metric string, serve func(context.Context)) (logged string, counted int) {
	t.Helper()
	var lines strings.Builder
	logger := funcr.New(func(_, line string) { lines.WriteString(line) }, funcr.Options{})
	before := read(t, metric)
	serve(log.IntoContext(t.Context(), logger))
	return lines.String(), read(t, metric) - before
}

func read(t *testing.T, metric string) int {
	t.Helper()
	families, err := metrics.Registry.Gather()
	if err != nil {
		t.Fatal(err)
	}
	for _, family := range families {
		if family.GetName() == metric {
			return int(family.GetMetric()[0].GetCounter().GetValue())
		}
	}
	t.Fatalf("controller-runtime has no metric %s", metric)
	return 0
}
