package defaulting_test

import (
	"context"
	"strings"
	"testing"

	admissionv1 "k8s.io/api/admission/v1"

	"github.com/kubeskew/skew/defaulting"
	"github.com/kubeskew/skew/internal/testing/hooktest"
	"github.com/kubeskew/skew/internal/testing/ratchettest"
)

func TestHandlersLogAndCountPanics(t *testing.T) {
	ratchet := newRatchet(t, defaults("panic"))
	validator, _ := defaulting.NewValidator(&Widget{}, tightened{}) // panics on any error
	labelEdit := request(admissionv1.Update, `{"metadata":{"labels":{"a":"b"}},"spec":{"tier":"x"}}`, `{"spec":{"tier":"x"}}`)
	badEdit := request(admissionv1.Update, `{"spec":{"tier":"y"}}`, `{"spec":{"tier":"x"}}`)
	withDefaults, _ := defaulting.NewValidator(&Widget{}, tightened{}, defaulting.WithDefaults(newRatchet(t, defaults("lower"))))
	needsDefault, _ := defaulting.NewValidator(&Widget{}, ratchettest.Validator{Rules: []string{"needs-default"}},
		defaulting.WithDefaults(newRatchet(t, defaults("rollout"))))
	for _, c := range []struct {
		why   string
		serve func(context.Context)
		file  string // in the stack
		count int
	}{
		{"a create is refused", func(ctx context.Context) { ratchet.Handle(ctx, request(admissionv1.Create, `{}`, ``)) }, "ratchettest/defaults.go", 1},
		{"a label edit passes", func(ctx context.Context) { ratchet.Handle(ctx, labelEdit) }, "ratchettest/defaults.go", 1},
		{"the validator panics", func(ctx context.Context) { validator.Handle(ctx, badEdit) }, "validator_test.go", 1},
		{"and no default is to blame", func(ctx context.Context) { withDefaults.Handle(ctx, badEdit) }, "validator_test.go", 1},
		{"it only lacks a default", func(ctx context.Context) { needsDefault.Handle(ctx, labelEdit) }, "", 0},
		{"Apply is pure", func(ctx context.Context) { _, _ = ratchet.Apply(ctx, []byte(`{}`), nil) }, "", 0},
	} {
		logged, counted := hooktest.Panics(t, hooktest.AdmissionPanics, c.serve)
		if counted != c.count || strings.Count(logged, "Observed a panic") != c.count || !strings.Contains(logged, c.file) {
			t.Errorf("%s: counted %d and logged %q; want %d, with %q in the stack", c.why, counted, logged, c.count, c.file)
		}
	}
}
