package podmeta

import (
	"errors"
	"maps"
	"reflect"
	"slices"
	"strconv"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// Input holds the layers of a merge. Only their labels and annotations count.
type Input struct {
	// Parents are inherited, outermost first.
	Parents []metav1.ObjectMeta `json:"parents,omitempty"`
	// Template is the user's pod template.
	Template metav1.ObjectMeta `json:"template,omitzero"`
	// Owned holds the controller's own keys, selector labels among them.
	Owned metav1.ObjectMeta `json:"owned,omitzero"`
}

// A Result is the metadata that a child should have.
type Result struct {
	// Labels and Annotations are never nil, and shared with nothing.
	Labels      map[string]string `json:"labels,omitempty"`
	Annotations map[string]string `json:"annotations,omitempty"`
	// Conflicts lists labels before annotations, each in order of key.
	Conflicts []Conflict `json:"conflicts,omitempty"`
}

// A Conflict is a key that the template sets to one value and the controller to
// another. The controller's is in the result; tell the user.
type Conflict struct {
	// Field is "labels" or "annotations".
	Field string `json:"field"`
	Key   string `json:"key"`
	// Template is the value that was lost, and Owned the one that won.
	Template string `json:"template"`
	Owned    string `json:"owned"`
}

// The names of the two maps.
const (
	labels      = "labels"
	annotations = "annotations"
)

// Merge combines the layers. Later ones win: the parents in order, then the
// template, then the controller's keys. So every template key survives unless
// Owned sets it, and that is a [Conflict] if the values differ.
//
// A parent's bookkeeping keys are not inherited: kubectl's last applied
// configuration, what Helm, Argo CD, Flux, Kopf, Kyverno, Velero and their like
// track objects by, revision counters, and the conversion annotations of this
// library and of Cluster API. app.kubernetes.io/instance is inherited, as it is
// also an ordinary label; [Deny] it if Argo CD tracks by label.
//
// If the API server would refuse the result, for an invalid key or value or for
// annotations over 256 KiB, the error joins a *field.Error for each cause, and
// each names its layer. The result is complete even then.
func Merge(in Input, opts ...Option) (Result, error) {
	var f filter
	for _, opt := range opts {
		if opt != nil {
			opt(&f)
		}
	}
	l := mergeField(in, f, labels, func(m *metav1.ObjectMeta) map[string]string { return m.Labels })
	a := mergeField(in, f, annotations, func(m *metav1.ObjectMeta) map[string]string { return m.Annotations })
	result := Result{Labels: l.values, Annotations: a.values, Conflicts: slices.Concat(l.conflicts, a.conflicts)}
	return result, errors.Join(slices.Concat(f.validate(), l.validateLabels(), a.validateAnnotations())...)
}

// A merged is one of the two maps, with the layer that each value came from.
type merged struct {
	field     string
	values    map[string]string
	from      map[string]layer
	conflicts []Conflict
}

// A layer is a part of the Input, as an error names it.
type layer struct{ path, remedy string }

func mergeField(in Input, f filter, field string, get func(*metav1.ObjectMeta) map[string]string) merged {
	m := merged{field: field, values: map[string]string{}, from: map[string]layer{}}
	for i := range in.Parents {
		parent := layer{"Parents[" + strconv.Itoa(i) + "]", "change it on that parent"}
		for key, value := range get(&in.Parents[i]) {
			if f.inherits(key, value) {
				m.values[key], m.from[key] = value, parent
			}
		}
	}
	template, owned := get(&in.Template), get(&in.Owned)
	for key, value := range template {
		m.values[key], m.from[key] = value, layer{"Template", "change it in the template"}
	}
	for _, key := range sortedKeys(owned) {
		if lost, ok := template[key]; ok && lost != owned[key] {
			m.conflicts = append(m.conflicts, Conflict{Field: field, Key: key, Template: lost, Owned: owned[key]})
		}
		m.values[key], m.from[key] = owned[key], layer{"Owned", "change it among the controller's owned keys"}
	}
	return m
}

// ApplyTo replaces the labels and annotations of dst with copies of r's. A
// *corev1.PodTemplateSpec is a metav1.Object too. To keep the keys that dst has,
// merge them as Input.Template or, if dst is live, use [Sync] first.
//
// Two kinds of key stay on dst even so, since to remove them would only restart its
// pods: kubectl.kubernetes.io/restartedAt, and the bookkeeping keys that an earlier
// release of this library inherited.
func (r Result) ApplyTo(dst metav1.Object) {
	dst = orEmpty(dst)
	next := r.sparing(dst)
	dst.SetLabels(nilIfEmpty(next.Labels))
	dst.SetAnnotations(nilIfEmpty(next.Annotations))
}

// orEmpty stands in for an object that is nil, or a nil pointer.
func orEmpty(obj metav1.Object) metav1.Object {
	if v := reflect.ValueOf(obj); obj == nil || v.Kind() == reflect.Pointer && v.IsNil() {
		return &metav1.ObjectMeta{}
	}
	return obj
}

// nilIfEmpty gives nil for an empty map, as the API server would.
func nilIfEmpty(m map[string]string) map[string]string {
	if len(m) == 0 {
		return nil
	}
	return m
}

func sortedKeys[V any](m map[string]V) []string { return slices.Sorted(maps.Keys(m)) }
