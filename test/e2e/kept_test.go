package e2e_test

import (
	"fmt"
	"hash/crc32"
	"testing"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kubeskew/skew/test/internal/apiserver"
)

// The tests of kept fields share these. Their kinds have the versions v1 and v2.

// routeWebhook takes Mutating or Validating, a plural, a path, and the versions and resources of its rule.
const routeWebhook = `
---
apiVersion: admissionregistration.k8s.io/v1
kind: %sWebhookConfiguration
metadata: {name: %s}
webhooks:
- name: %[2]s.example.com
  admissionReviewVersions: [v1]
  sideEffects: None
  clientConfig: {service: {name: s, namespace: s, path: %s}}
  rules: [{apiGroups: [example.com], apiVersions: [%s], resources: [%s], operations: [CREATE, UPDATE]}]
`

// eachRegistration runs f for each list of versions that a route's rule may have.
func eachRegistration(t *testing.T, f func(t *testing.T, versions string)) {
	for name, versions := range map[string]string{"every version": "v1, v2", "the hub alone": "v2"} {
		t.Run(name, func(t *testing.T) { f(t, versions) })
	}
}

// usersOf returns a client of each version, for one object in a new namespace.
func usersOf(t *testing.T, plural string) (v1, v2 *user) {
	t.Helper()
	namespace, resource := apiserver.Shared(t).Namespace(t), schema.GroupResource{Group: "example.com", Resource: plural}
	return newUser(t, resource.WithVersion("v1"), namespace, "x"), newUser(t, resource.WithVersion("v2"), namespace, "x")
}

// forgedEntry returns the metadata of an object with a hand-written entry.
func forgedEntry(path, value string) string {
	payload := `{"from":"v2","path":` + path + `,"value":` + value + `,"loose":2}`
	return fmt.Sprintf(`metadata: {annotations: {kept.kubeskew.github.io/a: '1:%08x:%s'}}`, crc32.ChecksumIEEE([]byte(payload)), payload)
}
