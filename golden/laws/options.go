package laws

import (
	"testing"

	"sigs.k8s.io/controller-runtime/pkg/webhook/admission"

	"github.com/kubeskew/skew/conversion"
	"github.com/kubeskew/skew/defaulting"
)

// Options adjusts a fuzz target. The zero value is what the functions of this
// package use.
type Options struct {
	// Ignore lists the faults that are accepted. Each is the id of a law, or ID=PATH
	// for that law at or below one field, as in "edit=spec.ports[*].tls". A panic is
	// named by its package or function: "panic=v1beta1.Cluster.ConvertTo". Each
	// failure prints the entry that would accept it. All else is still checked.
	Ignore []string
}

// RoundTrip is [RoundTrip] with options.
func (o Options) RoundTrip(f *testing.F, c *conversion.Converter, seeds ...[]byte) {
	f.Helper()
	o.fuzz(f, "RoundTrip", roundTripTarget(c), seeds)
}

// Ratchet is [Ratchet] with options.
func (o Options) Ratchet(f *testing.F, r *defaulting.Ratchet, seeds ...[]byte) {
	f.Helper()
	o.fuzz(f, "Ratchet", ratchetTarget(r), seeds)
}

// SameAsPlain is [SameAsPlain] with options.
func (o Options) SameAsPlain(f *testing.F, r *defaulting.Ratchet, manifests []byte, seeds ...[]byte) {
	f.Helper()
	o.fuzz(f, "SameAsPlain", sameAsPlainTarget(r, manifests), seeds)
}

// Validator is [Validator] with options.
func (o Options) Validator(f *testing.F, h admission.Handler, manifests []byte, seeds ...[]byte) {
	f.Helper()
	o.fuzz(f, "Validator", validatorTarget(h, manifests), seeds)
}
