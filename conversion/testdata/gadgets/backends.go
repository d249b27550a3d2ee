package gadgets

import (
	"context"

	"k8s.io/apimachinery/pkg/runtime"

	"github.com/kubeskew/skew/conversion"
)

// These are the Go types for backends-crd.yaml.

type backendsOf[B any] struct {
	Backends []B `json:"backends,omitempty"`
}

type backend struct {
	Name   string `json:"name,omitempty"`
	Host   string `json:"host,omitempty"`
	Path   string `json:"path,omitempty"`
	Zone   string `json:"zone,omitempty"`
	Scheme string `json:"scheme,omitempty"`
	TLS    bool   `json:"tls,omitempty"`
}

type backendV1 struct {
	backend `json:",inline"`
	Num     int `json:"num,omitempty"`
}

type backendV2 struct {
	backend `json:",inline"`
	Port    int    `json:"port,omitempty"`
	Kind    string `json:"kind,omitempty"`
	Token   string `json:"token,omitempty"`
}

// convertBackends renames num to port, and gives each backend of v2 a kind.
func convertBackends(_ context.Context, src, dst runtime.Object) error {
	err := CopyAlike(dst, src)
	switch dst := dst.(type) {
	case *WithSpec[backendsOf[backendV1]]:
		for i, b := range src.(*WithSpec[backendsOf[backendV2]]).Spec.Backends {
			dst.Spec.Backends[i].Num = b.Port
		}
	case *WithSpec[backendsOf[backendV2]]:
		for i, b := range src.(*WithSpec[backendsOf[backendV1]]).Spec.Backends {
			dst.Spec.Backends[i].Port, dst.Spec.Backends[i].Kind = b.Num, "Service"
		}
	}
	return err
}

// TypedConverter returns a converter between two Go types, with v2 as the hub.
func TypedConverter[V1, V2 any](convert func(context.Context, runtime.Object, runtime.Object) error, opts ...conversion.Option) *conversion.Converter {
	s := runtime.NewScheme()
	s.AddKnownTypeWithName(Kind.WithVersion("v1"), &WithSpec[V1]{})
	s.AddKnownTypeWithName(Kind.WithVersion("v2"), &WithSpec[V2]{})
	return must(conversion.FromScheme(s, Kind, append(opts, conversion.Hub("v2"), conversion.WithConvertFunc(convert))...))
}

func BackendConverters() map[string]*conversion.Converter {
	crd := readCRD("backends-crd.yaml")
	return map[string]*conversion.Converter{
		"FromCRD":    must(conversion.FromCRD(crd, conversion.Move("v1", "spec.backends[*].num", "spec.backends[*].port"))),
		"FromScheme": TypedConverter[backendsOf[backendV1], backendsOf[backendV2]](convertBackends, conversion.WithCRD(crd)),
	}
}
