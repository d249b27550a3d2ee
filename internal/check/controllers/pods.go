package controllers

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"

	"github.com/kubeskew/skew/internal/check/finding"
	"github.com/kubeskew/skew/internal/check/quoting"
	"github.com/kubeskew/skew/internal/cluster/driver"
	"github.com/kubeskew/skew/internal/cluster/memory"
	"github.com/kubeskew/skew/internal/jsontree"
)

// This file observes what a release's admission control does to the next Pod of a running
// workload. No template shows that, and no Pod does until one is replaced.

var pods = schema.GroupResource{Resource: "pods"}

// nextPod has a workload ask for a Pod in a dry run. The result is empty if it runs none.
func (s *session) nextPod(ctx context.Context, workload *unstructured.Unstructured) (memory.Mutation, error) {
	var pod memory.Mutation
	err := s.standIn.TryPod(memory.WithMutation(ctx, &pod), workload)
	return pod, err
}

// injections returns what admission adds to the Pods of each workload.
func (c *Check) injections(ctx context.Context, s *session) (map[types.UID][]podPart, error) {
	if !c.Release.Guards(pods) {
		return nil, nil
	}
	injected := map[types.UID][]podPart{}
	for _, workload := range s.Journal.Objects() {
		pod, err := s.nextPod(ctx, workload)
		if ctx.Err() != nil {
			return nil, ctx.Err()
		}
		// A refusal is found when the release is checked against its own fixture.
		if err != nil || pod.After == nil {
			continue
		}
		given := identities(partsOf(pod.Before, nil))
		for _, part := range partsOf(pod.After, given) {
			if !given[part.identity()] {
				injected[workload.GetUID()] = append(injected[workload.GetUID()], part)
			}
		}
	}
	return injected, nil
}

// tryPods reports the workloads whose next Pod would be refused, or would lack something
// that the earlier release injected.
func (r *run) tryPods(ctx context.Context, s *session) error {
	for _, workload := range s.Journal.Objects() {
		injected := r.recording.Injected[workload.GetUID()]
		if !r.Release.Guards(pods) && len(injected) == 0 {
			continue
		}
		harm := symptom{parent: r.parentOf(workload), child: r.byUID[workload.GetUID()]}
		pod, err := s.nextPod(ctx, workload)
		switch status, isRefusal := statusOf(err); {
		case isRefusal:
			harm.id, harm.key = finding.Refused, "Pod"+finding.Gist(status.Message, workload.GetName())
			harm.problem = fmt.Sprintf("%s cannot replace a Pod that it loses: %s", driver.RefOf(workload), r.quote.Message(status.Message))
			harm.remedy = finding.ForRefusedPod
			r.report(harm)
		case err != nil:
			return err
		case pod.After != nil && s.unserved() == "": // A webhook that was skipped has injected nothing.
			r.observeInjected(harm, workload, injected, identities(partsOf(pod.After, nil)))
		}
	}
	return nil
}

func (r *run) observeInjected(harm symptom, workload *unstructured.Unstructured, injected []podPart, present map[string]bool) {
	harm.id, harm.remedy = finding.Lost, finding.ForLostInjection
	for _, part := range injected {
		if present[part.identity()] {
			continue
		}
		harm.path, harm.key = part.path(), "Pod"+part.describe(r.quote)
		harm.problem = fmt.Sprintf("The next Pod of %s lacks %s, which the earlier release's admission control added", driver.RefOf(workload), part.describe(r.quote))
		r.report(harm)
	}
}

// podPart is a label, an annotation, a field of spec, or a list item. It has no
// value, since an injected one is often an address, a hash or a time. Fixtures hold it.
type podPart struct {
	Path string `json:"path"`
	// Names are those of the list items on the path: [web, MODE] for a variable of a container.
	Names []string `json:"names,omitempty"`
}

func (p podPart) path() jsontree.Path {
	path, _ := jsontree.ParsePath(p.Path) // recording.parse has checked it.
	return path
}

func (p podPart) describe(q *quoting.Quoter) string {
	if path := p.path(); path[len(path)-1].IsField() {
		return "the field"
	}
	if len(p.Names) == 0 || p.Names[len(p.Names)-1] == "" {
		return "the item"
	}
	return fmt.Sprintf("the item %q", q.Message(p.Names[len(p.Names)-1]))
}

// identity is the same wherever in their lists the items stand.
func (p podPart) identity() string {
	return fmt.Sprintf("%s %q", p.path().EveryItem(), p.Names)
}

func identities(parts []podPart) map[string]bool {
	set := map[string]bool{}
	for _, part := range parts {
		set[part.identity()] = true
		// A fixture may have a star for any word that looks generated.
		asStored := podPart{Path: part.Path}
		for _, name := range part.Names {
			asStored.Names = append(asStored.Names, starred(name, generated.MatchString))
		}
		set[asStored.identity()] = true
	}
	return set
}

// partsOf lists the parts of a Pod. If within is not nil, it looks only into the items that
// are among those, so that an injected container is one part.
func partsOf(pod *unstructured.Unstructured, within map[string]bool) []podPart {
	var parts []podPart
	var walk func(path jsontree.Path, names []string, v *jsontree.Value)
	walk = func(path jsontree.Path, names []string, v *jsontree.Value) {
		for _, m := range v.Members() {
			walk(path.Child(jsontree.Field(m.Key)), names, m.Value)
		}
		for i, item := range v.Items() {
			// A toleration goes by its key, and an argument by what precedes its value.
			flag, _, _ := strings.Cut(item.Text(), "=")
			name := cmp.Or(item.Get("name").Text(), item.Get("key").Text(), flag)
			itemPath := path.Child(jsontree.Index(i))
			part := podPart{Path: itemPath.String(), Names: append(slices.Clone(names), withoutGenerated(name))}
			parts = append(parts, part)
			if item.IsContainer() && (within == nil || within[part.identity()]) {
				walk(itemPath, part.Names, item)
			}
		}
		if v != nil && !v.IsContainer() && v.Kind() != jsontree.Null {
			parts = append(parts, podPart{Path: path.String(), Names: names})
		}
	}
	root := tree(pod)
	for _, path := range []jsontree.Path{jsontree.Fields("metadata", "labels"), jsontree.Fields("metadata", "annotations"), jsontree.Fields("spec")} {
		walk(path, nil, root.At(path))
	}
	return parts
}
