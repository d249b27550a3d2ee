package laws_test

import (
	"fmt"

	corev1 "k8s.io/api/core/v1"

	"github.com/kubeskew/skew/golden/laws"
)

// This is what a fuzz target prints for a defaulter that appends on every run.
func Example_failure() {
	appends := ratchet(func(pod *corev1.Pod) error {
		pod.Finalizers = append(pod.Finalizers, "example.com/cleanup")
		return nil
	})
	fmt.Println(laws.FirstRatchetFailure(appends)) // in a real test: laws.Ratchet(f, appends)
	// Output:
	// broken law: create is idempotent
	// field: metadata.finalizers[1]
	// defaulting the defaulted object: want nothing, got "example.com/cleanup"
	// to accept it, add "idempotent=metadata.finalizers[*]" to Options.Ignore
	// smallest object, for a golden case's before.yaml:
	// apiVersion: example.com/v1
	// kind: Pod
	// metadata:
	//   name: example
}
