package tutorial

import (
	"os"
	"testing"

	"github.com/go-logr/logr"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	ctrl "sigs.k8s.io/controller-runtime"

	v1 "github.com/kubeskew/skew/examples/tutorial/api/v1"
	"github.com/kubeskew/skew/golden/rollout"
)

func operator(t *testing.T) rollout.Operator {
	ctrl.SetLogger(logr.Discard())
	var manifests []byte
	for _, path := range []string{"config/crd/example.com_websites.yaml", "config/webhook/manifests.yaml"} {
		data, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		manifests = append(append(manifests, "\n---\n"...), data...)
	}
	return rollout.Operator{Manifests: manifests, Options: ctrl.Options{Scheme: NewScheme()}, Setup: Setup}
}

func TestUpgrade(t *testing.T) {
	rollout.Check(t, operator(t), "testdata/releases/*.yaml")
}

func TestRecord(t *testing.T) {
	release := os.Getenv("RELEASE")
	if release == "" {
		t.Skip("set RELEASE to record a fixture")
	}
	site := &v1.Website{ObjectMeta: metav1.ObjectMeta{Name: "shop"}, Spec: v1.WebsiteSpec{Image: "example.com/shop:1.0"}}
	fixture, err := rollout.Record(t.Context(), operator(t), site)
	if err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile("testdata/releases/"+release+".yaml", fixture, 0o644); err != nil {
		t.Fatal(err)
	}
}
