package replay_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/kubeskew/skew/golden/replay"
)

// pinned is in format 1, which every later release must go on reading.
const pinned = "testdata/releases/v1.0.yaml"

const fieldOwner = client.FieldOwner("test")

func TestExport(t *testing.T) {
	t.Parallel()
	cluster, c := start(t, v1(`description: Dropped., `+network).mutate(always, fill(true, "network", "dns")).release("1"))
	owner := object(`spec: {size: 9007199254740993}`)
	must(t, c.Create(t.Context(), owner, fieldOwner))
	must(t, c.Status().Patch(t.Context(), owner, mergePatch(`{"status":{"phase":"Up"}}`), fieldOwner))
	owned := object(fmt.Sprintf(`{metadata: {name: owned, finalizers: [example.com/f],
  ownerReferences: [{apiVersion: example.com/v1, kind: Widget, name: w, uid: %s}]}}`, owner.GetUID()))
	must(t, c.Create(t.Context(), owned, fieldOwner))
	must(t, c.Delete(t.Context(), owned))

	got, err := cluster.Export()
	must(t, err)
	want, err := os.ReadFile(pinned)
	must(t, err)
	if diff := cmp.Diff(string(want), string(got)); diff != "" {
		t.Errorf("the fixture (-want +got):\n%s", diff)
	}
}

func TestExportKeepsWhatReadsHide(t *testing.T) {
	t.Parallel()
	cluster, c := start(t, v1(sizedMore).release("1"))
	must(t, c.Create(t.Context(), object(`spec: {fresh: hidden}`)))
	must(t, cluster.Install(widgets(version("v1", false, sized), version("v2", true, sized)).release("2")))
	data, err := cluster.Export()
	must(t, err)
	path := filepath.Join(t.TempDir(), "fixture")
	must(t, os.WriteFile(path, data, 0o600))

	release, objects, err := replay.Load(path)
	must(t, err)
	if len(objects) != 1 || objects[0].GetAPIVersion() != "example.com/v1" || !cmp.Equal(objects[0].Object["spec"], map[string]any{"fresh": "hidden"}) {
		t.Errorf("got %v, want the object as it was written", objects)
	}
	// The fixture remembers that v1 is stored, even apart from its objects.
	report, err := replay.Upgrade(t.Context(), release, widgets(version("v2", true, sized)).release("3"))
	must(t, err)
	if len(report.Findings) != 1 || report.Findings[0].ID != "stored-version" {
		t.Errorf("got %v, want the stored version named", report.Findings)
	}
}

func TestLoadFolder(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	write := func(name, text string) { must(t, os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600)) }
	write("README.md", "Not: [YAML")
	write("objects.json", `{"apiVersion":"example.com/v1","kind":"Widget","metadata":{"name":"w"}}`)
	if _, _, err := replay.Load(dir); err == nil || !strings.Contains(err.Error(), "no CustomResourceDefinition") {
		t.Errorf("with no CRD: got %v, want that said", err)
	}
	write("release.yaml", v1(sized).docs[0]+"---\n{apiVersion: v1, kind: Service, metadata: {name: s}}")
	release, objects, err := replay.Load(dir)
	must(t, err)
	if _, err := replay.NewCluster(release); err != nil || len(objects) != 1 {
		t.Errorf("got %d objects and the error %v, want one and none", len(objects), err)
	}
}

// The file is from skew snapshot, and every later release must go on reading it.
func TestLoadResolvesTheAppliedCopy(t *testing.T) {
	t.Parallel()
	_, objects, err := replay.Load("testdata/stored/applied-references.yaml")
	must(t, err)
	want := map[string]string{
		"kubectl.kubernetes.io/last-applied-configuration": `{"apiVersion":"example.com/v1","kind":"Widget",` +
			`"metadata":{"annotations":{},"name":"red","namespace":"a"},"spec":{"color":"r\u003cd","size":1}}` + "\n",
	}
	if diff := cmp.Diff(want, objects[0].GetAnnotations()); diff != "" {
		t.Errorf("the annotations (-want +got):\n%s", diff)
	}
}
