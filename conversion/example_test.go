package conversion_test

import (
	"context"
	"fmt"
	"log"
	"maps"
	"os"
	"slices"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/kubeskew/skew/conversion"
)

func ExampleFromCRD() {
	manifest, _ := os.ReadFile("testdata/crd.yaml") // an operator embeds it
	crd, err := conversion.ParseCRD(manifest)
	if err != nil {
		log.Fatal(err)
	}
	converter, err := conversion.FromCRD(crd,
		conversion.Hub("v2"),
		conversion.Move("v1", "spec.ports[*].num", "spec.endpoints[*].port"),
		conversion.MoveFunc("v1", "spec.seconds", "spec.timeout",
			func(s int64) (metav1.Duration, error) {
				return metav1.Duration{Duration: time.Duration(s) * time.Second}, nil
			},
			func(d metav1.Duration) (int64, error) { return int64(d.Seconds()), nil }),
	)
	if err != nil {
		log.Fatal(err)
	}

	ctx := context.Background()
	old, _ := converter.Convert(ctx, gadget("v2", `spec: {timeout: 1m0s, endpoints: [{port: 443, tls: true}, {port: 80}]}`), "v1")
	fmt.Println(old.Object["spec"])
	for _, key := range slices.Sorted(maps.Keys(old.GetAnnotations())) {
		fmt.Println(key, old.GetAnnotations()[key])
	}

	slices.Reverse(old.Object["spec"].(map[string]any)["ports"].([]any))
	back, _ := converter.Convert(ctx, old, "v2")
	fmt.Println(back.Object["spec"])
	// Output:
	// map[ports:[map[num:443] map[num:80]] seconds:60]
	// kept.kubeskew.github.io/tls-15c63c468f605d35 1:44e8e016:{"from":"v2","path":["spec","endpoints",{"port":443},"tls"],"value":true}
	// map[endpoints:[map[port:80] map[port:443 tls:true]] timeout:1m0s]
}

func ExampleFromScheme() {
	// The types' ConvertTo and ConvertFrom know nothing of tier.
	converter, err := conversion.FromScheme(gadgetScheme(), gadgetKind, conversion.WithCRD(gadgetCRD()))
	if err != nil {
		log.Fatal(err)
	}
	ctx := context.Background()
	old, _ := converter.Convert(ctx, gadget("v2", `spec: {tier: gold, resources: {cpu: "0.5"}}`), "v1")
	back, _ := converter.Convert(ctx, old, "v2")
	fmt.Println(old.Object["spec"], back.Object["spec"])
	// Output: map[limit:0.5] map[resources:map[cpu:0.5] tier:gold]
}
