package rollout_test

import (
	"context"
	"fmt"
	"log"

	"github.com/kubeskew/skew/golden/rollout"
)

// The next release adds a label to the pod template of every Deployment that it owns.
func ExampleUpgrade() {
	ctx, previous, current, app := context.Background(), release(), release("new-label"), parse(sampleApp)

	fixture, err := rollout.Record(ctx, previous, app)
	if err != nil {
		log.Fatal(err)
	}
	report, err := rollout.Upgrade(ctx, fixture, current)
	if err != nil {
		log.Fatal(err) // It could not check.
	}
	for _, f := range report.Findings {
		fmt.Println(f)
	}
	// Output:
	// App default/web: reconcile (after): spec.template.metadata.labels.tier: Deployment default/web lacks the field, and gets the value "web", so its pods restart. Remedy: add the key to new children only, with podmeta.Result.NewChildrenOnly(live, "tier"). [restart]
}

// A fixture lists what the controllers made, so a release checked against its own has children to keep.
func ExampleRecord() {
	ctx, op := context.Background(), release()
	fixture, err := rollout.Record(ctx, op, parse(sampleApp))
	if err != nil {
		log.Fatal(err)
	}
	report, err := rollout.Upgrade(ctx, fixture, op)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(report.Objects, "parent,", report.Children, "children,", len(report.Findings), "findings")
	// Output: 1 parent, 2 children, 0 findings
}
