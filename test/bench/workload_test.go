package bench_test

import (
	"encoding/json"
	"fmt"
	"net/http"
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	hubs "sigs.k8s.io/controller-runtime/pkg/conversion"
	typed "sigs.k8s.io/controller-runtime/pkg/webhook/conversion"

	"github.com/kubeskew/skew/conversion"
)

// batch has the shape of a queueing system's workload: pod templates that both
// versions share, a reference that was two strings, and an assignment of pods to
// nodes, which the old version lists row by row and the hub column by column.
type batch[Priority, Topology any] struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`
	Spec              struct {
		PodSets  []podSet  `json:"podSets"`
		Queue    string    `json:"queue,omitempty"`
		Priority *Priority `json:"priority,omitempty"`
	} `json:"spec,omitempty"`
	Status struct {
		Conditions  []metav1.Condition     `json:"conditions,omitempty"`
		Assignments []assignment[Topology] `json:"assignments,omitempty"`
	} `json:"status,omitempty"`
}

type podSet struct {
	Name     string                 `json:"name"`
	Count    int32                  `json:"count"`
	Template corev1.PodTemplateSpec `json:"template"`
}

type assignment[Topology any] struct {
	Name     string              `json:"name"`
	Usage    corev1.ResourceList `json:"usage,omitempty"`
	Topology *Topology           `json:"topology,omitempty"`
}

type (
	priorityClass struct {
		Class  string `json:"class"`
		Source string `json:"source"`
	}
	priorityRef struct {
		Kind string `json:"kind"`
		Name string `json:"name"`
	}
	domain struct {
		Values []string `json:"values"`
		Count  int32    `json:"count"`
	}
	rows struct {
		Levels  []string `json:"levels"`
		Domains []domain `json:"domains"`
	}
	columns struct {
		Levels []string   `json:"levels"`
		Values [][]string `json:"values"`
		Counts []int32    `json:"counts"`
	}
)

type (
	batchV1 struct{ batch[priorityClass, rows] }
	batchV2 struct{ batch[priorityRef, columns] }
)

func (*batchV1) DeepCopyObject() runtime.Object { panic("no conversion copies") }
func (*batchV2) DeepCopyObject() runtime.Object { panic("no conversion copies") }
func (*batchV2) Hub()                           {}

func convertBatch[P, T, Q, U any](src *batch[P, T], dst *batch[Q, U], priority func(*P) *Q, topology func(*T) *U) {
	dst.ObjectMeta, dst.Spec.PodSets, dst.Spec.Queue, dst.Status.Conditions = src.ObjectMeta, src.Spec.PodSets, src.Spec.Queue, src.Status.Conditions
	if src.Spec.Priority != nil {
		dst.Spec.Priority = priority(src.Spec.Priority)
	}
	for _, a := range src.Status.Assignments {
		converted := assignment[U]{Name: a.Name, Usage: a.Usage}
		if a.Topology != nil {
			converted.Topology = topology(a.Topology)
		}
		dst.Status.Assignments = append(dst.Status.Assignments, converted)
	}
}

func (b *batchV1) ConvertTo(hub hubs.Hub) error {
	convertBatch(&b.batch, &hub.(*batchV2).batch, func(p *priorityClass) *priorityRef { return &priorityRef{p.Source, p.Class} }, func(r *rows) *columns {
		c := &columns{Levels: r.Levels, Values: make([][]string, len(r.Levels))}
		for _, d := range r.Domains {
			c.Counts = append(c.Counts, d.Count)
			for i := range min(len(d.Values), len(c.Values)) {
				c.Values[i] = append(c.Values[i], d.Values[i])
			}
		}
		return c
	})
	return nil
}

func (b *batchV1) ConvertFrom(hub hubs.Hub) error {
	convertBatch(&hub.(*batchV2).batch, &b.batch, func(p *priorityRef) *priorityClass { return &priorityClass{p.Name, p.Kind} }, func(c *columns) *rows {
		r := &rows{Levels: c.Levels, Domains: make([]domain, len(c.Counts))}
		for i, count := range c.Counts {
			r.Domains[i].Count = count
			for _, level := range c.Values {
				r.Domains[i].Values = append(r.Domains[i].Values, level[min(i, len(level)):min(i+1, len(level))]...)
			}
		}
		return r
	})
	return nil
}

// batchOn returns a batch of the old version that is assigned to so many nodes.
func batchOn(nodes int) []byte {
	var set struct {
		Spec struct {
			ReplicatedJobs []struct {
				Template struct {
					Spec struct{ Template json.RawMessage }
				}
			}
		}
	}
	must(0, json.Unmarshal(jobSet(1000), &set))
	topology := ""
	if nodes > 0 {
		domains := make([]string, nodes)
		for i := range domains {
			domains[i] = fmt.Sprintf(`{"count":%d,"values":["rack-%d","node-%d"]}`, 1+i%2, i/16, i)
		}
		topology = `,"topology":{"domains":[` + strings.Join(domains, ",") + `],"levels":["example.com/rack","kubernetes.io/hostname"]}`
	}
	const condition = `{"lastTransitionTime":"2026-01-02T03:04:05Z","message":"The workload is admitted","observedGeneration":1,"reason":"Admitted","status":"True","type":"%s"}`
	return fmt.Appendf(nil, `{"apiVersion":"example.com/v1","kind":"Batch","metadata":{"creationTimestamp":"2026-01-02T03:04:05Z","name":"train","namespace":"default"},`+
		`"spec":{"podSets":[{"count":8,"name":"main","template":%s}],"priority":{"class":"high","source":"PriorityClass"},"queue":"research"},`+
		`"status":{"assignments":[{"name":"main"%s,"usage":{"cpu":"4","memory":"8Gi"}}],"conditions":[`+condition+","+condition+`]}}`,
		set.Spec.ReplicatedJobs[0].Template.Spec.Template, topology, "QuotaReserved", "Admitted")
}

// The peer is controller-runtime's typed handler, which converts once and keeps nothing.
func BenchmarkFromSchemeBatch(b *testing.B) {
	kind, scheme := schema.GroupKind{Group: "example.com", Kind: "Batch"}, runtime.NewScheme()
	scheme.AddKnownTypeWithName(kind.WithVersion("v1"), &batchV1{})
	scheme.AddKnownTypeWithName(kind.WithVersion("v2"), &batchV2{})
	skew := must(conversion.Handler(must(conversion.FromScheme(scheme, kind))))
	for _, nodes := range []int{0, 100, 1000} {
		objects := []runtime.RawExtension{{Raw: batchOn(nodes)}}
		for _, to := range []string{"v2", "v1"} {
			body := review(to, objects)
			objects = converted(b, post(skew, body))
			for i, h := range []http.Handler{typed.NewWebhookHandler(scheme), skew} {
				b.Run(fmt.Sprintf("to=%s/nodes=%d/impl=%s", to, nodes, impls[i]), func(b *testing.B) {
					converted(b, post(h, body))
					b.ReportAllocs()
					for b.Loop() {
						post(h, body)
					}
				})
			}
		}
	}
}
