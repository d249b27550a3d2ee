// Package gadgets holds the CRDs, Go types and converters that the tests of conversion
// and of conversion/clustertest share.
package gadgets

import (
	"context"
	"embed"
	"encoding/json"
	"errors"
	"testing"
	"time"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/utils/ptr"
	ctrlconversion "sigs.k8s.io/controller-runtime/pkg/conversion"

	"github.com/kubeskew/skew/conversion"
)

// These are the Go types for crd.yaml, with plain, lossy conversions.

var Kind = schema.GroupKind{Group: "example.com", Kind: "Gadget"}

type Gadget struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`
	Spec              GadgetSpec   `json:"spec,omitempty"`
	Status            GadgetStatus `json:"status,omitempty"`
}

type GadgetSpec struct {
	Size      int64  `json:"size"`
	Tier      string `json:"tier,omitempty"`
	Blob      string `json:"blob,omitempty"`
	Resources struct {
		CPU    *resource.Quantity `json:"cpu,omitempty"`
		Memory *resource.Quantity `json:"memory,omitempty"`
	} `json:"resources,omitempty"`
	Timeout *metav1.Duration `json:"timeout,omitempty"`
	Mode    string           `json:"mode,omitempty"`
	Tuning  *struct {
		Level int `json:"level,omitempty"`
		Burst int `json:"burst,omitempty"`
	} `json:"tuning,omitempty"`
	Endpoints []Endpoint `json:"endpoints,omitempty" patchMergeKey:"port"`
	Rules     []struct {
		Match  string `json:"match,omitempty"`
		Action string `json:"action,omitempty"`
		Weight int    `json:"weight,omitempty"`
		Steps  []struct {
			Name    string `json:"name"`
			Retries int    `json:"retries,omitempty"`
		} `json:"steps,omitempty"`
	} `json:"rules,omitempty"`
	Zones map[string]struct {
		Count int  `json:"count,omitempty"`
		Spot  bool `json:"spot,omitempty"`
	} `json:"zones,omitempty"`
	Hosts  []string              `json:"hosts,omitempty"`
	Config *runtime.RawExtension `json:"config,omitempty"`
}

type Endpoint struct {
	Port int    `json:"port"`
	Host string `json:"host,omitempty"`
	TLS  bool   `json:"tls,omitempty"`
}

type GadgetStatus struct {
	Phase string `json:"phase,omitempty"`
	Nodes []struct {
		Name  string `json:"name"`
		Ready bool   `json:"ready"`
	} `json:"nodes,omitempty"`
}

func (*Gadget) Hub() {}

type V1 struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`
	Spec              struct {
		Size    int64              `json:"size"`
		Legacy  string             `json:"legacy,omitempty"`
		Limit   *resource.Quantity `json:"limit,omitempty"`
		Seconds *int64             `json:"seconds,omitempty"`
		Enabled *bool              `json:"enabled,omitempty"`
		Tuning  *struct {
			Level int `json:"level,omitempty"`
		} `json:"tuning,omitempty"`
		Ports []portV1 `json:"ports,omitempty"`
		Rules []struct {
			Match  string `json:"match,omitempty"`
			Action string `json:"action,omitempty"`
			Steps  []struct {
				Name string `json:"name"`
			} `json:"steps,omitempty"`
		} `json:"rules,omitempty"`
		Zones map[string]struct {
			Count int `json:"count,omitempty"`
		} `json:"zones,omitempty"`
	} `json:"spec,omitempty"`
	Status struct {
		Nodes []struct {
			Name string `json:"name"`
		} `json:"nodes,omitempty"`
	} `json:"status,omitempty"`
}

type portV1 struct {
	Num  int    `json:"num"`
	Host string `json:"host,omitempty"`
}

func (g *V1) ConvertTo(hub ctrlconversion.Hub) error {
	dst := hub.(*Gadget)
	dst.ObjectMeta, dst.Spec.Resources.CPU = g.ObjectMeta, g.Spec.Limit
	for _, p := range g.Spec.Ports {
		dst.Spec.Endpoints = append(dst.Spec.Endpoints, Endpoint{Port: p.Num, Host: p.Host})
	}
	if g.Spec.Seconds != nil {
		timeout, _ := toDuration(*g.Spec.Seconds)
		dst.Spec.Timeout = &timeout
	}
	if g.Spec.Enabled != nil {
		dst.Spec.Mode, _ = toMode(*g.Spec.Enabled)
	}
	return errors.Join(CopyAlike(&dst.Spec, g.Spec), CopyAlike(&dst.Status, g.Status))
}

func (g *V1) ConvertFrom(hub ctrlconversion.Hub) (err error) {
	src := hub.(*Gadget)
	g.ObjectMeta, g.Spec.Limit = src.ObjectMeta, src.Spec.Resources.CPU
	for _, e := range src.Spec.Endpoints {
		g.Spec.Ports = append(g.Spec.Ports, portV1{Num: e.Port, Host: e.Host})
	}
	if src.Spec.Timeout != nil {
		seconds, _ := toSeconds(*src.Spec.Timeout)
		g.Spec.Seconds = &seconds
	}
	g.Spec.Enabled, err = toEnabled(src.Spec.Mode)
	return errors.Join(err, CopyAlike(&g.Spec, src.Spec), CopyAlike(&g.Status, src.Status))
}

type V3 struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`
	Spec              struct {
		GadgetSpec `json:",inline"`
		Legacy     string `json:"legacy,omitempty"`
		Shards     int    `json:"shards,omitempty"`
	} `json:"spec,omitempty"`
	Status GadgetStatus `json:"status,omitempty"`
}

func (g *V3) ConvertTo(hub ctrlconversion.Hub) error {
	dst := hub.(*Gadget)
	dst.ObjectMeta, dst.Spec, dst.Status = g.ObjectMeta, g.Spec.GadgetSpec, g.Status
	return nil
}

func (g *V3) ConvertFrom(hub ctrlconversion.Hub) error {
	src := hub.(*Gadget)
	g.ObjectMeta, g.Spec.GadgetSpec, g.Status = src.ObjectMeta, src.Spec, src.Status
	return nil
}

func (g *Gadget) DeepCopyObject() runtime.Object { return deepCopy(g) }
func (g *V1) DeepCopyObject() runtime.Object     { return deepCopy(g) }
func (g *V3) DeepCopyObject() runtime.Object     { return deepCopy(g) }

func deepCopy[T any](in *T) *T {
	out := new(T)
	_ = CopyAlike(out, in)
	return out
}

// CopyAlike copies the fields that have the same JSON name.
func CopyAlike(dst, src any) error {
	data, err := json.Marshal(src)
	return errors.Join(err, json.Unmarshal(data, dst))
}

func toDuration(seconds int64) (metav1.Duration, error) {
	return metav1.Duration{Duration: time.Duration(seconds) * time.Second}, nil
}

func toSeconds(d metav1.Duration) (int64, error) { return int64(d.Seconds()), nil }

func toMode(enabled bool) (string, error) {
	return map[bool]string{true: "On", false: "Off"}[enabled], nil
}

func toEnabled(mode string) (*bool, error) {
	switch mode {
	case "", "Unset":
		return nil, nil
	case "Error":
		return nil, errors.New("no such mode")
	case "Panic":
		panic("no such mode")
	}
	return ptr.To(mode != "Off"), nil
}

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

//go:embed *.yaml
var manifests embed.FS

func readCRD(name string) *apiextensionsv1.CustomResourceDefinition {
	return must(conversion.ParseCRD(must(manifests.ReadFile(name))))
}

func CRD() *apiextensionsv1.CustomResourceDefinition {
	return readCRD("crd.yaml")
}

func Moves() []conversion.Option {
	return []conversion.Option{
		conversion.Move("v1", "spec.ports[*].num", "spec.endpoints[*].port"),
		conversion.Move("v1", "spec.limit", "spec.resources.cpu"),
		conversion.MoveFunc("v1", "spec.seconds", "spec.timeout", toDuration, toSeconds),
		conversion.MoveFunc("v1", "spec.enabled", "spec.mode", func(b *bool) (string, error) { return toMode(*b) }, toEnabled),
	}
}

func Scheme() *runtime.Scheme {
	s := runtime.NewScheme()
	for version, obj := range map[string]runtime.Object{"v1": &V1{}, "v2": &Gadget{}, "v3": &V3{}} {
		s.AddKnownTypeWithName(Kind.WithVersion(version), obj)
	}
	return s
}

func FromCRD() *conversion.Converter {
	return must(conversion.FromCRD(CRD(), Moves()...))
}

// EachConverter runs f for each way to build a converter. All must behave alike.
func EachConverter(t *testing.T, f func(*testing.T, *conversion.Converter)) {
	t.Run("FromCRD", func(t *testing.T) { f(t, FromCRD()) })
	t.Run("FromScheme", func(t *testing.T) { f(t, must(conversion.FromScheme(Scheme(), Kind))) })
	t.Run("WithCRD", func(t *testing.T) {
		f(t, must(conversion.FromScheme(Scheme(), Kind, conversion.WithCRD(CRD()))))
	})
}

// AddsLegacy fills in a field for v1, as Cluster API does a reference's namespace.
func AddsLegacy(opts ...conversion.Option) *conversion.Converter {
	return must(conversion.FromScheme(Scheme(), Kind, append(opts, conversion.WithCRD(CRD()), Afterwards(func(_, dst runtime.Object) {
		if old, ok := dst.(*V1); ok {
			old.Spec.Legacy = "added"
		}
	}))...))
}

// Afterwards converts with the types' own methods, and then calls more.
func Afterwards(more func(src, dst runtime.Object)) conversion.Option {
	return conversion.WithConvertFunc(func(_ context.Context, src, dst runtime.Object) (err error) {
		if hub, ok := dst.(*Gadget); ok {
			err = src.(ctrlconversion.Convertible).ConvertTo(hub)
		} else {
			err = dst.(ctrlconversion.Convertible).ConvertFrom(src.(*Gadget))
		}
		more(src, dst)
		return err
	})
}
