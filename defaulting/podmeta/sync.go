package podmeta

import (
	"maps"
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/kubeskew/skew/internal/jsontree"
)

// KeysAnnotation is a place to store [Result.Keys] until the next [Sync]. Put it
// on the child itself and not in its pod template, where adding it would
// restart the pods. [Merge] never inherits it.
const KeysAnnotation = "podmeta.kubeskew.github.io/keys"

// Keys returns a record of which keys r has, for [Sync]. It is stable across
// releases: "labels/KEY" and then "annotations/KEY", sorted, between commas.
func (r Result) Keys() string {
	var entries []string
	for _, key := range sortedKeys(r.Labels) {
		entries = append(entries, labels+"/"+key)
	}
	for _, key := range sortedKeys(r.Annotations) {
		entries = append(entries, annotations+"/"+key)
	}
	return strings.Join(entries, ",")
}

// Sync is a three-way merge onto a live child or its pod template. It returns
// the metadata of live with want's keys set, and without those that lastKeys has
// and want no longer does. Other parties' keys stay, such as
// kubectl.kubernetes.io/restartedAt, and so do the bookkeeping keys that an earlier
// release of this library inherited. The conflicts are want's.
//
// lastKeys is [Result.Keys] of the previous want. If it is empty, as for a child
// that an earlier release made, nothing is removed.
//
// changed reports whether there is anything to write: the metadata, or
// want.Keys() in place of lastKeys. Once both are written it is false.
func Sync(live metav1.Object, want Result, lastKeys string) (next Result, changed bool) {
	live = orEmpty(live)
	next = Result{
		Labels:      syncField(labels, live.GetLabels(), want.Labels, lastKeys),
		Annotations: syncField(annotations, live.GetAnnotations(), want.Annotations, lastKeys),
		Conflicts:   slices.Clone(want.Conflicts),
	}.sparing(live)
	same := maps.Equal(next.Labels, live.GetLabels()) && maps.Equal(next.Annotations, live.GetAnnotations())
	return next, !same || lastKeys != want.Keys()
}

func syncField(field string, live, want map[string]string, lastKeys string) map[string]string {
	next := make(map[string]string, len(live))
	maps.Copy(next, live)
	for entry := range strings.SplitSeq(lastKeys, ",") {
		if key, ok := strings.CutPrefix(entry, field+"/"); ok {
			delete(next, key)
		}
	}
	maps.Copy(next, want)
	return next
}

// Missing lists the keys of template that pod lacks, as paths such as
// metadata.annotations[gke-gcsfuse/volumes], labels first and each in order.
// An operator's tests can require that it is empty for what they render.
// A key with another value is not missing, since the controller may own it.
func Missing(template, pod metav1.Object) []string {
	template, pod = orEmpty(template), orEmpty(pod)
	return slices.Concat(
		missingKeys(labels, template.GetLabels(), pod.GetLabels()),
		missingKeys(annotations, template.GetAnnotations(), pod.GetAnnotations()),
	)
}

func missingKeys(field string, want, got map[string]string) []string {
	var paths []string
	for _, key := range sortedKeys(want) {
		if _, ok := got[key]; !ok {
			paths = append(paths, jsontree.Fields("metadata", field, key).String())
		}
	}
	return paths
}
