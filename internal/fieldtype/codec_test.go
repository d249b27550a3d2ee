package fieldtype_test

import (
	"encoding/json"
	"net/netip"
	"reflect"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	batchv1 "k8s.io/api/batch/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/util/intstr"
	utiljson "k8s.io/apimachinery/pkg/util/json"
	"sigs.k8s.io/randfill"

	"github.com/kubeskew/skew/internal/fieldtype"
	"github.com/kubeskew/skew/internal/jsontree"
)

type (
	hidden struct{ Promoted string }
	Inner  struct {
		A string `json:"a"`
		B int8   `json:"b,omitempty"`
	}
	tree struct {
		Kids map[string]*tree `json:"kids,omitempty"`
	}
	// byPointer has an encoding of its own only where it is addressable.
	byPointer struct{ N int }
)

func (p *byPointer) MarshalJSON() ([]byte, error) { return json.Marshal(map[string]int{"N": p.N / 2}) }

// oddities has one field for each rule of encoding/json that API types seldom use.
type oddities struct {
	metav1.TypeMeta `json:",inline"`
	hidden
	Untagged   uint16
	Skipped    string               `json:"-"`
	Bytes      []byte               `json:"bytes"`
	Array      [2]bool              `json:"array,omitempty"`
	Float      float32              `json:"float,omitempty"`
	Twice      **int64              `json:"twice"`
	Zero       Inner                `json:"zero,omitzero"`
	Time       metav1.Time          `json:"time,omitzero"`
	TimePtr    *metav1.Time         `json:"timePtr,omitzero"`
	ByInt      map[int]string       `json:"byInt"`
	Addr       netip.Addr           `json:"addr"`
	Direct     byPointer            `json:"direct"`
	InMap      map[string]byPointer `json:"inMap"`
	Tree       tree                 `json:"tree"`
	Nested     [][]*Inner           `json:"nested"`
	Any        any                  `json:"any"`
	ViaPointer struct{ *Inner }     `json:"viaPointer"`
	Quoted     struct {
		N int `json:"n,string"`
	} `json:"quoted"`
	Shadowed struct {
		Inner
		A bool `json:"a"`
	} `json:"shadowed"`
	Job batchv1.Job `json:"job"`
}

func (o *oddities) DeepCopyObject() runtime.Object { panic("not used") }

func filler(seed int64) *randfill.Filler {
	return randfill.NewWithSeed(seed).NilChance(0.4).NumElements(0, 2).MaxDepth(14).Funcs(
		func(q *resource.Quantity, c randfill.Continue) {
			*q = *resource.NewMilliQuantity(c.Int63n(5000), resource.DecimalSI)
		},
		func(v *intstr.IntOrString, c randfill.Continue) { *v = intstr.FromInt32(c.Int31()) },
		func(f *metav1.FieldsV1, _ randfill.Continue) { _ = f.UnmarshalJSON([]byte(`{"f:spec":{}}`)) },
		func(v *any, c randfill.Continue) { *v = []any{nil, "text", map[string]any{"n": c.Int63()}}[c.Intn(3)] },
	)
}

func TestCodecAgreesWithEncodingJSON(t *testing.T) {
	s := fieldtype.FromType(reflect.TypeFor[oddities]())
	var previous *jsontree.Value
	for seed := range int64(200) {
		obj := &oddities{}
		filler(seed).Fill(obj)
		want, err := jsontree.From(obj)
		if err != nil {
			t.Fatal(err)
		}
		// A hint must change nothing but what is shared.
		for _, like := range []*jsontree.Value{nil, previous, want} {
			got, err := s.Encode(obj, like)
			if changes := jsontree.Diff(want, got); err != nil || len(changes) > 0 {
				t.Fatalf("seed %d: error %v, differences %v", seed, err, changes)
			}
		}
		previous = want

		wantObj := &oddities{}
		if err := utiljson.Unmarshal(want.JSON(), wantObj); err != nil {
			t.Fatal(err)
		}
		if got, err := s.Decode(want); err != nil || !reflect.DeepEqual(got, wantObj) {
			t.Fatalf("seed %d: error %v (-want +got):\n%s", seed, err, cmp.Diff(wantObj, got, cmp.Exporter(func(reflect.Type) bool { return true })))
		}
	}
}

func TestEncodeSharesWhatIsUnchanged(t *testing.T) {
	s := fieldtype.FromType(reflect.TypeFor[batchv1.Job]())
	job := &batchv1.Job{}
	job.Labels = map[string]string{"a": "b"}
	before, _ := s.Encode(job, nil)
	job.Status.Active = 1
	after, _ := s.Encode(job, before)
	if after.Get("metadata") != before.Get("metadata") || after.Get("spec") != before.Get("spec") || after.Get("status") == before.Get("status") {
		t.Errorf("%s does not share exactly its metadata and spec with %s", after, before)
	}
}

func TestDecodeNamesTheField(t *testing.T) {
	s := fieldtype.FromType(reflect.TypeFor[oddities]())
	for text, want := range map[string]string{
		`{"zero":{"b":300}}`:             "zero.b",
		`{"zero":{"b":1.5}}`:             "zero.b",
		`{"nested":[[],[{"a":1}]]}`:      "nested[1][0].a",
		`{"tree":{"kids":{"x.y":true}}}`: "tree.kids[x.y]",
		`{"time":"noon"}`:                "time",
		`[]`:                             "the object",
	} {
		v, _ := jsontree.ParseString(text)
		if _, err := s.Decode(v); err == nil || !strings.HasPrefix(err.Error(), "cannot decode "+want+":") {
			t.Errorf("%s: error = %v, want one for %s", text, err, want)
		}
	}
}

func TestEncodeRefusesACycle(t *testing.T) {
	obj := &oddities{Tree: tree{Kids: map[string]*tree{}}}
	obj.Tree.Kids["self"] = &obj.Tree
	if _, err := fieldtype.FromType(reflect.TypeFor[oddities]()).Encode(obj, nil); err == nil {
		t.Error("no error")
	}
}
