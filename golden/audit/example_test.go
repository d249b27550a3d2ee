package audit_test

import (
	"fmt"
	"log"
	"os"
	"strings"
	"testing"

	"github.com/kubeskew/skew/golden/audit"
)

// widgets returns a sound CRD, with each old text replaced by the new one.
func widgets(oldnew ...string) []byte {
	data, err := os.ReadFile("testdata/widgets.yaml")
	if err != nil {
		log.Fatal(err)
	}
	return []byte(strings.NewReplacer(oldnew...).Replace(string(data)))
}

func ExampleManifests() {
	// The pod template's metadata is declared as a bare object.
	shipped := widgets(", x-kubernetes-preserve-unknown-fields: true", "")

	report, err := audit.Manifests(shipped)
	if err != nil {
		log.Fatal(err) // It could not check.
	}
	for _, f := range report.Findings {
		fmt.Println(f.ID, f.Version, f.Path)
	}
	// Output: metadata-pruned v1 spec.template.metadata
}

func ExampleUpgrade() {
	previous, current := widgets(), widgets("size:", "replicas:")

	report, err := audit.Upgrade(previous, current)
	if err != nil {
		log.Fatal(err)
	}
	for _, f := range report.Findings {
		fmt.Println(f)
	}
	// Output: CustomResourceDefinition widgets.example.com: v1: spec.size: The new schema lacks the field, so its values are hidden at once and erased by the next write. Remedy: keep it in the schema as deprecated, and drop it in a new API version. [field-removed]
}

func TestShippedManifests(t *testing.T) {
	audit.Check(t, "testdata/widgets.yaml")
}
