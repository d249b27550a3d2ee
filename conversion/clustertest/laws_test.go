package clustertest_test

import (
	"testing"

	"github.com/kubeskew/skew/conversion"
	"github.com/kubeskew/skew/conversion/testdata/gadgets"
	"github.com/kubeskew/skew/golden/laws"
)

func FuzzFromCRD(f *testing.F) { laws.RoundTrip(f, gadgets.FromCRD()) }

// The laws once made edits of these that leave an item nothing to be known by: they
// gave the first port the key of the second, and deleted the one step that v1 can see.
func FuzzItemsThatAnEditReplaces(f *testing.F) {
	const head = "{apiVersion: example.com/v2, kind: Gadget, metadata: {name: g}, spec: "
	laws.RoundTrip(f, gadgets.FromCRD(),
		[]byte(head+"{endpoints: [{port: 5}, {port: 0, tls: false}]}}"),
		[]byte(head+"{rules: [{steps: [{name: a, retries: 9}, {retries: 12}]}]}}"))
}

func FuzzFromScheme(f *testing.F) {
	laws.RoundTrip(f, must(conversion.FromScheme(gadgets.Scheme(), gadgets.Kind)))
}

func FuzzReshapedFromCRD(f *testing.F) { laws.RoundTrip(f, gadgets.Reshapers()["FromCRD"]) }

func FuzzReshapedFromScheme(f *testing.F) { laws.RoundTrip(f, gadgets.Reshapers()["FromScheme"]) }

func FuzzBackendsFromCRD(f *testing.F) { laws.RoundTrip(f, gadgets.BackendConverters()["FromCRD"]) }

func FuzzBackendsFromScheme(f *testing.F) {
	laws.RoundTrip(f, gadgets.BackendConverters()["FromScheme"])
}

func FuzzDoNotKeep(f *testing.F) {
	laws.RoundTrip(f, gadgets.AddsLegacy(conversion.DoNotKeep("v1", "spec.legacy"), conversion.DoNotKeep("v2", "spec.timeout")))
}
