package conversion_test

import (
	"context"
	"errors"
	"maps"
	"os"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/runtime"

	"github.com/kubeskew/skew/conversion"
)

// These are the Go types for testdata/reshaped-crd.yaml, whose conversions split
// a string, and make lists of a map and of scalars.

type flatSpec struct {
	Image    *string           `json:"image,omitempty"`
	Host     *string           `json:"host,omitempty"`
	Ready    *bool             `json:"ready,omitempty"`
	Env      map[string]string `json:"env,omitempty"`
	Sidecars []sidecar[string] `json:"sidecars,omitempty"`
}

type richSpec struct {
	Image      *image           `json:"image,omitempty"`
	Hosts      []string         `json:"hosts,omitempty"`
	Conditions []condition      `json:"conditions,omitempty"`
	Env        []variable       `json:"env,omitempty"`
	Sidecars   []sidecar[image] `json:"sidecars,omitempty"`
}

type sidecar[Image any] struct {
	Name  string `json:"name"`
	Image *Image `json:"image,omitempty"`
}

type image struct {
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

func splitImage(text *string) (*image, error) {
	if text == nil {
		return nil, nil
	}
	repository, tag, _ := strings.Cut(*text, ":")
	return &image{repository, tag}, nil
}

func joinImage(i *image) (*string, error) {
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
	case *withSpec[flatSpec]:
		in := src.Spec
		out := richSpec{Image: must(splitImage(in.Image)), Hosts: must(toHosts(in.Host)), Conditions: must(toConditions(in.Ready)), Env: must(toVariables(in.Env))}
		for _, s := range in.Sidecars {
			out.Sidecars = append(out.Sidecars, sidecar[image]{s.Name, must(splitImage(s.Image))})
		}
		dst.(*withSpec[richSpec]).Spec = out
	case *withSpec[richSpec]:
		in := src.Spec
		out := flatSpec{Image: must(joinImage(in.Image)), Host: must(firstHost(in.Hosts)), Ready: must(isReady(in.Conditions))}
		for _, s := range in.Sidecars {
			out.Sidecars = append(out.Sidecars, sidecar[string]{s.Name, must(joinImage(s.Image))})
		}
		out.Env, err = toEnv(in.Env)
		dst.(*withSpec[flatSpec]).Spec = out
	}
	return err
}

// reshapers returns a converter from each constructor. Both must behave alike.
func reshapers() map[string]*conversion.Converter {
	crd := must(conversion.ParseCRD(must(os.ReadFile("testdata/reshaped-crd.yaml"))))
	s := runtime.NewScheme()
	s.AddKnownTypeWithName(gadgetKind.WithVersion("v1"), &withSpec[flatSpec]{})
	s.AddKnownTypeWithName(gadgetKind.WithVersion("v2"), &withSpec[richSpec]{})
	return map[string]*conversion.Converter{
		"FromScheme": must(conversion.FromScheme(s, gadgetKind, conversion.WithCRD(crd), conversion.WithConvertFunc(reshape))),
		"FromCRD": must(conversion.FromCRD(crd,
			conversion.MoveFunc("v1", "spec.image", "spec.image", splitImage, joinImage),
			conversion.MoveFunc("v1", "spec.sidecars[*].image", "spec.sidecars[*].image", splitImage, joinImage),
			conversion.MoveFunc("v1", "spec.host", "spec.hosts", toHosts, firstHost),
			conversion.MoveFunc("v1", "spec.ready", "spec.conditions", toConditions, isReady),
			conversion.MoveFunc("v1", "spec.env", "spec.env", toVariables, toEnv),
		)),
	}
}
