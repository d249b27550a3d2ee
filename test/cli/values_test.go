package cli_test

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kubeskew/skew/test/internal/apiserver"
)

var canary = regexp.MustCompile(`(?i)c4n4ry|\b739145\d\b`)

// vaults returns a CRD whose spec has the given properties.
func vaults(group, properties string) []byte {
	return fmt.Appendf(nil, `
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: vaults.%s}
spec:
  group: %[1]s
  scope: Namespaced
  names: {kind: Vault, plural: vaults}
  versions:
  - {name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object, properties: {spec: {type: object, properties: {%s}}}}}}
`, group, properties)
}

const lenient = `auth: {type: object, additionalProperties: {type: string}}, token: {type: string}, url: {type: string}, pin: {type: integer}`

// storeVault applies an object that holds credentials with kubectl, and returns an administrator's kubeconfig.
func storeVault(t *testing.T, server *apiserver.Server, group string) string {
	t.Helper()
	server.Install(t, vaults(group, lenient), nil)
	server.AwaitDiscovery(t, schema.GroupVersionKind{Group: group, Version: "v1", Kind: "Vault"})
	admin := server.Kubeconfig(t, "admin", "system:masters")
	run(t, 0, "sh", "-c", `kubectl --kubeconfig "$0" apply -f "$1"`, admin, write(t, "vault.yaml", fmt.Appendf(nil, `
apiVersion: %s/v1
kind: Vault
metadata: {namespace: default, name: db}
spec: {auth: {password: "c4n4ry-<\"pass\">"}, token: c4n4ry-token, url: "c4n4ry://url", pin: 7391458}`, group)))
	return admin
}

func TestALiveClustersValuesAreHidden(t *testing.T) {
	const group = "hidden.example.com"
	server, skew := apiserver.Shared(t), build(t)
	check := []string{"upgrade", "--cluster", "--kubeconfig", storeVault(t, server, group), "--to", write(t, "next.yaml", vaults(group, `
      token: {type: string, enum: [none]},
      url: {type: string, maxLength: 99, x-kubernetes-validations: [{rule: "self == ''", messageExpression: "'cannot use ' + self.upperAscii()"}]},
      pin: {type: integer, x-kubernetes-validations: [{rule: self == oldSelf}]}`))}
	for _, flags := range [][]string{
		{"-o", "text"}, {"-o", "json"}, {"-o", "markdown"}, {"-o", "sarif"}, {"-o", "github"}, {"-o", "json", "--ignore", "invalid"},
	} {
		out, errOut := run(t, 1, skew, slices.Concat(check, flags)...)
		if canary.MatchString(out + errOut) {
			t.Errorf("%s prints a value:\n%s%s", flags, out, errOut)
		}
		for _, want := range []string{"spec.auth", "spec.token", "Unsupported value", "--show-values"} {
			if !strings.Contains(out, want) {
				t.Errorf("%s lacks %q:\n%s", flags, want, out)
			}
		}
		if out, _ := run(t, 1, skew, slices.Concat(check, flags, []string{"--show-values"})...); !strings.Contains(out, "c4n4ry-token") {
			t.Errorf("%s --show-values prints no value:\n%s", flags, out)
		}
	}
}
