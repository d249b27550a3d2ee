package conversion_test

import (
	"context"
	"encoding/json"
	"fmt"
	"log"
	"maps"
	"net/http"
	"net/http/httptest"
	"os"
	"slices"
	"strings"
	"time"

	admissionv1 "k8s.io/api/admission/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/webhook/admission"

	"github.com/kubeskew/skew/conversion"
	"github.com/kubeskew/skew/conversion/testdata/gadgets"
)

func ExampleFromCRD() {
	manifest, _ := os.ReadFile("testdata/gadgets/crd.yaml") // an operator embeds it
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
	// kept.kubeskew.github.io/tls-15c63c468f605d35 1:8843c96d:{"from":"v2","path":["spec","endpoints",{"port":443},"tls"],"value":true,"kind":"Gadget.example.com"}
	// map[endpoints:[map[port:80] map[port:443 tls:true]] timeout:1m0s]
}

func ExampleDoNotKeep() {
	converter, err := conversion.FromScheme(gadgets.Scheme(), gadgets.Kind, conversion.DoNotKeep("v2", "spec.timeout"))
	if err != nil {
		log.Fatal(err)
	}
	old, _ := converter.Convert(context.Background(), gadget("v2", `spec: {timeout: 90s}`), "v1")
	back, _ := converter.Convert(context.Background(), old, "v2")
	fmt.Println(len(old.GetAnnotations()), back.Object["spec"])
	// Output: 0 map[timeout:1m30s]
}

func ExampleImportAnnotation() {
	converter, err := conversion.FromScheme(gadgets.Scheme(), gadgets.Kind, conversion.ImportAnnotation("example.com/conversion-data"))
	if err != nil {
		log.Fatal(err)
	}
	backup := gadget("v1", `spec: {size: 1}`)
	backup.SetAnnotations(map[string]string{"example.com/conversion-data": `{"spec":{"size":1,"tier":"gold"}}`})

	hub, _ := converter.Convert(context.Background(), backup, "v2")
	fmt.Println(len(hub.GetAnnotations()), hub.Object["spec"])
	// Output: 0 map[size:1 tier:gold]
}

func ExampleFromScheme() {
	// The types' ConvertTo and ConvertFrom know nothing of tier.
	converter, err := conversion.FromScheme(gadgets.Scheme(), gadgets.Kind, conversion.WithCRD(gadgets.CRD()))
	if err != nil {
		log.Fatal(err)
	}
	ctx := context.Background()
	old, _ := converter.Convert(ctx, gadget("v2", `spec: {tier: gold, resources: {cpu: "0.5"}}`), "v1")
	back, _ := converter.Convert(ctx, old, "v2")
	fmt.Println(old.Object["spec"], back.Object["spec"])
	// Output: map[limit:0.5] map[resources:map[cpu:0.5] tier:gold]
}

func ExampleHandler() {
	handler, err := conversion.Handler(gadgets.FromCRD()) // a converter for each kind
	if err != nil {
		log.Fatal(err)
	}
	// In an operator: mgr.GetWebhookServer().Register("/convert", handler)
	response := httptest.NewRecorder()
	handler.ServeHTTP(response, httptest.NewRequest(http.MethodPost, "/convert", strings.NewReader(`{"request": {
		"uid": "1", "desiredAPIVersion": "example.com/v2",
		"objects": [{"apiVersion": "example.com/v1", "kind": "Gadget", "spec": {"seconds": 90}}]}}`)))

	var review struct {
		Response struct{ ConvertedObjects []json.RawMessage }
	}
	if err := json.NewDecoder(response.Body).Decode(&review); err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%s\n", review.Response.ConvertedObjects[0])
	// Output: {"apiVersion":"example.com/v2","kind":"Gadget","metadata":{},"spec":{"timeout":"1m30s"}}
}

// A v1 client replaces an object from its manifest, which cannot say what the
// tier is. The patch puts back the annotation that keeps it.
func ExampleConverter_RouteMutating() {
	converter, ctx := gadgets.FromCRD(), context.Background()
	stored, _ := converter.Convert(ctx, gadget("v2", `spec: {size: 1, tier: gold}`), "v1")

	var replace admission.Request
	replace.Operation = admissionv1.Update
	replace.OldObject.Raw, _ = stored.MarshalJSON()
	replace.Object.Raw, _ = gadget("v1", `spec: {size: 2}`).MarshalJSON()

	// In place of nil, pass a handler for the hub, such as a defaulting.Ratchet.
	for _, op := range converter.RouteMutating(nil).Handle(ctx, replace).Patches {
		fmt.Println(op.Operation, op.Path, op.Value)
	}
	// Output:
	// add /metadata/annotations map[kept.kubeskew.github.io/tier-02cd43b63b000862:1:9614040a:{"from":"v2","path":["spec","tier"],"value":"gold","kind":"Gadget.example.com"}]
}

// The handler knows only the hub, and the client reads of its own field.
func ExampleConverter_RouteValidating() {
	forHub := admission.HandlerFunc(func(context.Context, admission.Request) admission.Response {
		return admission.Denied("spec.endpoints[0].port: must be above 1023")
	})

	var create admission.Request
	create.Operation = admissionv1.Create
	create.Object.Raw, _ = gadget("v1", `spec: {ports: [{num: 80}]}`).MarshalJSON()

	fmt.Println(gadgets.FromCRD().RouteValidating(forHub).Handle(context.Background(), create).Result.Message)
	// Output: spec.ports[0].num: must be above 1023
}
