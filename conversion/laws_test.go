package conversion_test

import (
	"testing"

	"github.com/kubeskew/skew/conversion"
	"github.com/kubeskew/skew/golden/laws"
)

func FuzzFromCRD(f *testing.F) { laws.RoundTrip(f, fromCRD()) }

func FuzzFromScheme(f *testing.F) {
	laws.RoundTrip(f, must(conversion.FromScheme(gadgetScheme(), gadgetKind)))
}

func FuzzReshapedFromCRD(f *testing.F) { laws.RoundTrip(f, reshapers()["FromCRD"]) }

func FuzzReshapedFromScheme(f *testing.F) { laws.RoundTrip(f, reshapers()["FromScheme"]) }
