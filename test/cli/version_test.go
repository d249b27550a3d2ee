package cli_test

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/yaml"

	"github.com/kubeskew/skew/test/internal/apiserver"
)

// SKEW_OLD_APISERVERS lists the kube-apiserver programs of earlier releases, as PATH lists folders.
// A later one with --emulated-version will not do: it ratchets status, and knows more of CEL.
func TestTheVerdictIsThatOfTheServersVersion(t *testing.T) {
	programs := filepath.SplitList(os.Getenv("SKEW_OLD_APISERVERS"))
	if len(programs) == 0 {
		t.Skip("SKEW_OLD_APISERVERS is not set")
	}
	rule := func(text string) string { return fmt.Sprintf("x-kubernetes-validations: [{rule: %q}]", text) }
	// Each has what the next release adds to spec.tier, and to status.tier. The stored object has gold in both.
	changes := [][2]string{
		{"enum: [silver]"}, {"", "enum: [silver]"}, {rule("self != 'gold'")}, {"", rule("self != 'gold'")},
		{rule("self == 'gold' || isSemver(self)")}, {rule("self == 'gold' || isIP(self)")}, {rule("sets.contains([self], ['gold'])")},
		{rule("self == 'gold' || !format.dns1123Label().validate(self).hasValue()")}, {rule("[self].all(i, v, v != '')")},
		{`x-kubernetes-validations: [{rule: "oldSelf.hasValue() || self != ''", optionalOldSelf: true}]`},
	}
	for _, program := range programs {
		t.Setenv("TEST_ASSET_KUBE_APISERVER", program)
		server := apiserver.Start(t)
		t.Cleanup(func() { must(t, server.Stop()) })
		c, err := client.New(server.Config(), client.Options{})
		must(t, err)
		kubeconfig := server.Kubeconfig(t, "admin", "system:masters")
		for i, change := range changes {
			group := fmt.Sprintf("change%d.example.com", i)
			crd := func(spec, status string) []byte {
				const block = "{type: object, properties: {note: {type: string}, tier: {type: string, maxLength: 20, %s}}}"
				text := strings.Replace(string(gadgets(group, "v1, true, true")), "schema: {open", "subresources: {status: {}}, schema: {open", 1)
				return []byte(strings.Replace(text, "size: {type: integer}", fmt.Sprintf("spec: "+block+", status: "+block, spec, status), 1))
			}
			obj := &unstructured.Unstructured{}
			must(t, yaml.Unmarshal(fmt.Appendf(nil, "{apiVersion: %s/v1, kind: Gadget, metadata: {namespace: default, name: g}, spec: {tier: gold}}", group), obj))
			server.Install(t, crd("", ""), nil)
			server.AwaitDiscovery(t, obj.GroupVersionKind())
			must(t, c.Create(t.Context(), obj))
			obj.Object["status"] = map[string]any{"tier": "gold"}
			must(t, c.Status().Update(t.Context(), obj))

			next := crd(change[0], change[1])
			harms := harmsIn(t, build(t), "upgrade", "--cluster", "--kubeconfig", kubeconfig, "--to", write(t, "next.yaml", next))
			var happened []string
			if err = server.TryInstall(t.Context(), next, nil); err != nil {
				happened = []string{"crd-refused"}
			} else if err = errors.Join(c.Update(t.Context(), obj.DeepCopy()), c.Status().Update(t.Context(), obj.DeepCopy())); err != nil {
				happened = []string{"refused"}
			}
			if t.Logf("%s: %q: %q", program, change, happened); !slices.Equal(harms, happened) {
				t.Errorf("%s: for %q skew says %q, and the server %v", program, change, harms, err)
			}
		}
	}
}
