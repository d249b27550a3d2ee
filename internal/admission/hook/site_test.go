package hook

import "testing"

func TestWhichFrameIsBlamed(t *testing.T) {
	for _, tc := range []struct {
		why, function string
		isBlamed      bool
	}{
		{"an operator", "example.com/op/internal/controller.(*Reconciler).Reconcile", true},
		{"a module need not have a dot in its path", "operator/internal/controller.(*Reconciler).Reconcile", true},
		{"nor a slash", "operator.Reconcile.func1", true},
		{"a command", "main.run", true},
		{"a host may start like a standard package", "go.example.com/op.Reconcile", true},
		{"and so may a module", "log-operator/api.Default", true},
		{"an operator of the Kubernetes project", "sigs.k8s.io/jobset/pkg/controllers.Reconcile", true},
		{"the runtime raises every panic", "runtime.gopanic", false},
		{"also that of a nil map", "internal/runtime/maps.fatal", false},
		{"a standard package panics for its caller", "text/template.Must", false},
		{"a generic one too", "slices.MaxFunc[...]", false},
		{"as resource.MustParse does", "k8s.io/apimachinery/pkg/api/resource.MustParse", false},
		{"controller-runtime only calls the operator", "sigs.k8s.io/controller-runtime/pkg/handler.Funcs.Create", false},
	} {
		if got := !panicsForCaller(tc.function); got != tc.isBlamed {
			t.Errorf("%s: %s is blamed: %t", tc.why, tc.function, got)
		}
	}
}
