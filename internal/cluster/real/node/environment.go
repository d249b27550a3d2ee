package node

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"math"
	"regexp"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	"k8s.io/utils/ptr"

	"github.com/kubeskew/skew/internal/cluster/memory/standin"
)

// variable is one of a container's environment. A later one of the same name wins.
type variable struct{ name, value string }

// environments returns that of each container, by its name.
func (p *pod) environments(ctx context.Context) (map[string][]variable, error) {
	all := map[string][]variable{}
	for _, c := range slices.Concat(p.Spec.InitContainers, p.Spec.Containers) {
		variables := []variable{{"KUBERNETES_SERVICE_HOST", apiHost}, {"KUBERNETES_SERVICE_PORT", apiPort}}
		for _, from := range c.EnvFrom {
			var data files
			var err error
			if from.SecretRef != nil {
				data, err = p.secret(ctx, from.SecretRef.Name, from.SecretRef.Optional)
			} else if from.ConfigMapRef != nil {
				data, err = p.configMap(ctx, from.ConfigMapRef.Name, from.ConfigMapRef.Optional)
			}
			if err != nil {
				return nil, err
			}
			for _, key := range slices.Sorted(maps.Keys(data)) {
				variables = append(variables, variable{from.Prefix + key, string(data[key])})
			}
		}
		for _, e := range c.Env {
			value, isSet, err := expand(e.Value, variables), true, error(nil)
			if e.ValueFrom != nil {
				value, isSet, err = p.valueFrom(ctx, *e.ValueFrom, c.Name)
			}
			if err != nil {
				return nil, err
			} else if isSet {
				variables = append(variables, variable{e.Name, value})
			}
		}
		all[c.Name] = variables
	}
	return all, nil
}

func (p *pod) valueFrom(ctx context.Context, from corev1.EnvVarSource, container string) (value string, isSet bool, err error) {
	read, ref := p.configMap, from.ConfigMapKeyRef
	if from.SecretKeyRef != nil {
		read, ref = p.secret, (*corev1.ConfigMapKeySelector)(from.SecretKeyRef)
	}
	if ref == nil {
		return p.field(from.FieldRef) + p.resource(from.ResourceFieldRef, container), true, nil
	}
	data, err := read(ctx, ref.Name, ref.Optional)
	bytes, isSet := data[ref.Key]
	if err == nil && !isSet && !ptr.Deref(ref.Optional, false) {
		err = fmt.Errorf("%s %w as %s", ref.Name, errNoSuchKey, ref.Key)
	}
	return string(bytes), isSet, err
}

// field returns what the downward API has for a selector, or "" for nil.
func (p *pod) field(ref *corev1.ObjectFieldSelector) string {
	if ref == nil {
		return ""
	}
	address := standin.AddressOf(p.Namespace, p.Name)
	values := map[string]string{
		"metadata.name": p.Name, "metadata.namespace": p.Namespace, "metadata.uid": string(p.UID),
		"spec.nodeName": standin.NodeName, "spec.serviceAccountName": p.Spec.ServiceAccountName,
		"status.podIP": address, "status.podIPs": address, "status.hostIP": standin.NodeAddress, "status.hostIPs": standin.NodeAddress,
	}
	for path, entries := range map[string]map[string]string{"metadata.labels": p.Labels, "metadata.annotations": p.Annotations} {
		for _, key := range slices.Sorted(maps.Keys(entries)) {
			values[path+"['"+key+"']"] = entries[key]
			values[path] += fmt.Sprintf("%s=%q\n", key, entries[key])
		}
	}
	return values[ref.FieldPath]
}

// resource returns a container's limit or request, or "" for nil. Without one, it is that of a small node.
func (p *pod) resource(ref *corev1.ResourceFieldSelector, container string) string {
	if ref == nil {
		return ""
	}
	list, name, _ := strings.Cut(ref.Resource, ".")
	amount := resource.MustParse(cmp.Or(map[string]string{"cpu": "2"}[name], "4Gi"))
	for _, c := range slices.Concat(p.Spec.InitContainers, p.Spec.Containers) {
		amounts := map[string]corev1.ResourceList{"limits": c.Resources.Limits, "requests": c.Resources.Requests}[list]
		if own, isSet := amounts[corev1.ResourceName(name)]; isSet && c.Name == cmp.Or(ref.ContainerName, container) {
			amount = own
		}
	}
	return fmt.Sprintf("%.0f", math.Ceil(amount.AsApproximateFloat64()/cmp.Or(ref.Divisor.AsApproximateFloat64(), 1)))
}

var reference = regexp.MustCompile(`\$\$|\$\([^)]*\)`)

// expand replaces each $(NAME) that is known, and $$ by $.
func expand(text string, variables []variable) string {
	return reference.ReplaceAllStringFunc(text, func(ref string) string {
		for _, v := range slices.Backward(variables) {
			if ref == "$("+v.name+")" {
				return v.value
			}
		}
		return strings.Replace(ref, "$$", "$", 1)
	})
}

func expandAll(texts []string, variables []variable) (expanded []string) {
	for _, text := range texts {
		expanded = append(expanded, expand(text, variables))
	}
	return expanded
}
