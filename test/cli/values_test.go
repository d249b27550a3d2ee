package cli_test

import (
	"bytes"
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

func TestASnapshotHoldsACredentialOnceAndNeedsNoSecrets(t *testing.T) {
	const group = "snapshot.example.com"
	server, skew := apiserver.Shared(t), build(t)
	admin, manifests := storeVault(t, server, group), write(t, "crd.yaml", vaults(group, lenient))
	// The groups of the children, less the core group's Secrets.
	role := write(t, "role.yaml", []byte(`
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: {name: no-secrets}
rules:
- {apiGroups: [""], resources: [configmaps, namespaces, persistentvolumeclaims, pods, serviceaccounts, services], verbs: [list]}
- apiGroups: [`+group+`, admissionregistration.k8s.io, apiextensions.k8s.io, apps, autoscaling, batch, networking.k8s.io, policy, rbac.authorization.k8s.io]
  resources: ["*"]
  verbs: [get, list]`))
	run(t, 0, "sh", "-c", `kubectl --kubeconfig "$0" apply -f "$1" &&
		kubectl --kubeconfig "$0" create clusterrolebinding no-secrets --clusterrole no-secrets --user auditor &&
		until [ "$(kubectl --kubeconfig "$0" auth can-i list pods --as auditor -A)" = yes ]; do sleep 0.1; done`, admin, role)

	fixture, notes := run(t, 0, skew, "snapshot", "--children", "--kubeconfig", server.Kubeconfig(t, "auditor"), manifests)
	if strings.Count(fixture, "c4n4ry") != 3 || !strings.Contains(notes, "Vault (1)") || !strings.Contains(notes, "left out Secrets") {
		t.Errorf("got %s%s, want each of 3 strings once, and both notes", fixture, notes)
	}

	// Only an object whose manifest is known makes a finding of a version that is no longer served.
	next := write(t, "next.yaml", append(bytes.Replace(vaults(group, lenient), []byte("served: true"), []byte("served: false"), 1),
		"  - {name: v2, served: true, storage: false, schema: {openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}}}\n"...))
	file := write(t, "snapshot.yaml", []byte(fixture))
	live := reportOf(t, 1, skew, "upgrade", "--cluster", "--kubeconfig", admin, "--to", next)
	for _, source := range [][]string{{"--from", file}, {"--from", manifests, file}} {
		got := reportOf(t, 1, skew, append([]string{"upgrade", "--to", next}, source...)...)
		if len(got.Findings) != len(live.Findings) || got.Findings[0].ID != "version-unserved" {
			t.Errorf("%s: got %+v, want %+v", source, got, live)
		}
	}
}
