package replay_test

import (
	"context"
	"fmt"
	"log"
	"strings"

	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/kubeskew/skew/golden/replay"
)

// The new release defaults a field inside spec.network, which is immutable.
func ExampleUpgrade() {
	ctx := context.Background()
	previous := v1(network).release("v1.0")
	current := v1(network).mutate(always, publish).release("v1.1")
	widget := object(`spec: {network: {dns: true}}`)

	report, err := replay.Upgrade(ctx, previous, current, widget)
	if err != nil {
		log.Fatal(err) // It could not check.
	}
	for _, f := range report.Findings {
		fmt.Printf("%s: %s of %s is %s\n", f.Path, f.Action, f.Object, f.ID)
	}
	// Output: spec.network: no-op update of Widget default/w is refused
}

// A rollback hides a stored field, and does not erase it.
func ExampleNewCluster() {
	ctx := context.Background()
	previous, current := v1(sized).release("v1.0"), v1(sizedMore).release("v1.1")
	widget := object(`spec: {size: 1, fresh: kept}`)

	cluster, err := replay.NewCluster(current)
	if err != nil {
		log.Fatal(err)
	}
	c, err := client.New(cluster.Config(), client.Options{})
	if err != nil {
		log.Fatal(err)
	}
	if err := c.Create(ctx, widget); err != nil {
		log.Fatal(err)
	}
	for _, release := range []replay.Release{previous, current} {
		if err := cluster.Install(release); err != nil {
			log.Fatal(err)
		}
		if err := c.Get(ctx, client.ObjectKeyFromObject(widget), widget); err != nil {
			log.Fatal(err)
		}
		fmt.Println(release.Name, widget.Object["spec"])
	}
	// Output:
	// v1.0 map[size:1]
	// v1.1 map[fresh:kept size:1]
}

// A fixture holds a release and the objects that it stored.
func ExampleLoad() {
	previous, stored, err := replay.Load("testdata/releases/v1.0.yaml")
	if err != nil {
		log.Fatal(err)
	}
	current := v1(sized).release("v1.1") // Its schema has lost spec.network.

	report, err := replay.Upgrade(context.Background(), previous, current, stored...)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(report.Findings[0].Path, "is", report.Findings[0].ID)
	fmt.Println("not called:", report.Skipped)
	// Output:
	// spec.network is lost
	// not called: [default.example.com]
}

// Commit the fixture when the release is cut. Its objects have a uid, so later
// releases load them as stored.
func ExampleCluster_Export() {
	cluster, err := replay.NewCluster(v1(sized).release("v1.0"))
	if err != nil {
		log.Fatal(err)
	}
	c, err := client.New(cluster.Config(), client.Options{})
	if err != nil {
		log.Fatal(err)
	}
	if err := c.Create(context.Background(), object(`metadata: {name: w}`)); err != nil {
		log.Fatal(err)
	}
	fixture, err := cluster.Export()
	if err != nil {
		log.Fatal(err)
	}
	documents := strings.Split(string(fixture), "---\n")
	fmt.Print(documents[len(documents)-1])
	// Output:
	// apiVersion: example.com/v1
	// kind: Widget
	// metadata:
	//   creationTimestamp: "2000-01-01T00:00:00Z"
	//   generation: 1
	//   name: w
	//   namespace: default
	//   uid: 27f6a3e9-1ae4-e088-5e8c-8a710f5efec6
}
