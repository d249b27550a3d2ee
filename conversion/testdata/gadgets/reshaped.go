package gadgets

import (
	"context"
	"errors"
	"maps"
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/kubeskew/skew/conversion"
)

// These are the Go types for reshaped-crd.yaml, whose conversions split
// a string, and make lists of a map and of scalars.

// WithSpec is a kind that has nothing but a spec.
type WithSpec[S any] struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`
	Spec              S `json:"spec"`
}

func (w *WithSpec[S]) DeepCopyObject() runtime.Object { return deepCopy(w) }

type flatSpec struct {
	Image    *string           `json:"image,omitempty"`
	Host     *string           `json:"host,omitempty"`
	Ready    *bool             `json:"ready,omitempty"`
	Env      map[string]string `json:"env,omitempty"`
	Sidecars []sidecar[string] `json:"sidecars,omitempty"`
}

type RichSpec struct {
	Image      *Image           `json:"image,omitempty"`
	Hosts      []string         `json:"hosts,omitempty"`
	Conditions []condition      `json:"conditions,omitempty"`
	Env        []variable       `json:"env,omitempty"`
	Sidecars   []sidecar[Image] `json:"sidecars,omitempty"`
}

type sidecar[I any] struct {
	Name  string `json:"name"`
	Image *I     `json:"image,omitempty"`
}

type Image struct {
	Repository string `json:"repository,omitempty"`
	Tag        string `json:"tag,omitempty"`
}

type condition struct {
	Type string `json:"type"`
	Met  bool   `json:"met,omitempty"`
}

type variable struct {
	Name   string `json:"name"`
	Value  string `json:"value,omitempty"`
	Secret bool   `json:"secret,omitempty"`
}

func splitImage(text *string) (*Image, error) {
	if text == nil {
		return nil, nil
	}
	repository, tag, _ := strings.Cut(*text, ":")
	return &Image{repository, tag}, nil
}

func joinImage(i *Image) (*string, error) {
	if i == nil {
		return nil, nil
	}
	text := strings.TrimSuffix(i.Repository+":"+i.Tag, ":")
	return &text, nil
}

func toHosts(host *string) ([]string, error) {
	if host == nil || *host == "" {
		return nil, nil
	}
	return []string{*host}, nil
}

func firstHost(hosts []string) (*string, error) {
	if len(hosts) == 0 {
		return nil, nil
	}
	return &hosts[0], nil
}

func toConditions(ready *bool) ([]condition, error) {
	if ready == nil {
		return nil, nil
	}
	return []condition{{"Ready", *ready}}, nil
}

func isReady(conditions []condition) (*bool, error) {
	if i := slices.IndexFunc(conditions, func(c condition) bool { return c.Type == "Ready" }); i >= 0 {
		return &conditions[i].Met, nil
	}
	return nil, nil
}

func toVariables(env map[string]string) (variables []variable, _ error) {
	for _, name := range slices.Sorted(maps.Keys(env)) {
		variables = append(variables, variable{Name: name, Value: env[name]})
	}
	return variables, nil
}

func toEnv(variables []variable) (map[string]string, error) {
	env := map[string]string{}
	for _, v := range variables {
		if v.Name == "" {
			return nil, errors.New("a variable has no name")
		}
		env[v.Name] = v.Value
	}
	return env, nil
}

func reshape(_ context.Context, src, dst runtime.Object) (err error) {
	switch src := src.(type) {
	case *WithSpec[flatSpec]:
		in := src.Spec
		out := RichSpec{Image: must(splitImage(in.Image)), Hosts: must(toHosts(in.Host)), Conditions: must(toConditions(in.Ready)), Env: must(toVariables(in.Env))}
		for _, s := range in.Sidecars {
			out.Sidecars = append(out.Sidecars, sidecar[Image]{s.Name, must(splitImage(s.Image))})
		}
		dst.(*WithSpec[RichSpec]).Spec = out
	case *WithSpec[RichSpec]:
		in := src.Spec
		out := flatSpec{Image: must(joinImage(in.Image)), Host: must(firstHost(in.Hosts)), Ready: must(isReady(in.Conditions))}
		for _, s := range in.Sidecars {
			out.Sidecars = append(out.Sidecars, sidecar[string]{s.Name, must(joinImage(s.Image))})
		}
		out.Env, err = toEnv(in.Env)
		dst.(*WithSpec[flatSpec]).Spec = out
	}
	return err
}

// Reshapers returns a converter from each constructor. Both must behave alike.
func Reshapers() map[string]*conversion.Converter {
	crd := readCRD("reshaped-crd.yaml")
	s := runtime.NewScheme()
	s.AddKnownTypeWithName(Kind.WithVersion("v1"), &WithSpec[flatSpec]{})
	s.AddKnownTypeWithName(Kind.WithVersion("v2"), &WithSpec[RichSpec]{})
	return map[string]*conversion.Converter{
		"FromScheme": must(conversion.FromScheme(s, Kind, conversion.WithCRD(crd), conversion.WithConvertFunc(reshape))),
		"FromCRD": must(conversion.FromCRD(crd,
			conversion.MoveFunc("v1", "spec.image", "spec.image", splitImage, joinImage),
			conversion.MoveFunc("v1", "spec.sidecars[*].image", "spec.sidecars[*].image", splitImage, joinImage),
			conversion.MoveFunc("v1", "spec.host", "spec.hosts", toHosts, firstHost),
			conversion.MoveFunc("v1", "spec.ready", "spec.conditions", toConditions, isReady),
			conversion.MoveFunc("v1", "spec.env", "spec.env", toVariables, toEnv),
		)),
	}
}
