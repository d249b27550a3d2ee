package controllers

import (
	"context"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/kubeskew/skew/internal/check/finding"
	"github.com/kubeskew/skew/internal/cluster/memory/standin"
	"github.com/kubeskew/skew/internal/jsontree"
	"github.com/kubeskew/skew/internal/release/schemas"
)

// This file observes life after the upgrade. A controller that finds its children as they should be
// may write nothing, and then fail at the first edit. The edits follow from the fixture alone, so
// they are the same that its own release got.

// onEditedParents edits and scales each parent, and then takes a Pod away from it.
func (r *run) onEditedParents(ctx context.Context) error {
	if len(r.children) == 0 {
		return nil
	}
	s, err := r.start(ctx, r.stored)
	if err != nil {
		return err
	}
	defer r.stop(s)
	if err := s.Create(ctx, r.manifests); err != nil {
		return err
	}
	if _, err := s.Settle(ctx); err != nil { // The first run has reported what this does.
		return err
	}
	return r.edit(ctx, s.bench())
}

func (r *run) edit(ctx context.Context, b Bench) error {
	r.action = finding.ActionEdit
	before, isParent := b.Journal.Objects(), r.parents()
	for _, live := range before {
		if isParent[r.byUID[live.GetUID()]] && isCustom(live) && live.GetDeletionTimestamp() == nil {
			if err := r.editParent(ctx, b, live.DeepCopy()); err != nil {
				return err
			}
		}
	}
	if _, err := r.await(ctx, b); err != nil {
		return err
	}
	r.observeHealth(transition{before: before, after: b.Journal.Objects()}, nil)

	before = b.Journal.Objects()
	harmed := map[*unstructured.Unstructured]*unstructured.Unstructured{}
	for _, pod := range before {
		if parent := r.parentOf(pod); standin.IsRunning(pod) && isParent[parent] && harmed[parent] == nil {
			harmed[parent] = r.workloadOf(pod)
			if err := unlessRefused(b.User.Delete(ctx, pod.DeepCopy())); err != nil {
				return err
			}
		}
	}
	if _, err := r.await(ctx, b); err != nil {
		return err
	}
	r.observeHealth(transition{before: before, after: b.Journal.Objects()}, harmed)
	return nil
}

// editParent makes the edits that are taken. One that is refused is the replay's to judge.
func (r *run) editParent(ctx context.Context, b Bench, parent *unstructured.Unstructured) error {
	if err := b.User.Get(ctx, client.ObjectKeyFromObject(parent), parent); err != nil {
		return unlessRefused(err)
	}
	update := func(edited *unstructured.Unstructured) (isTaken bool, err error) {
		if err = b.User.Update(ctx, edited); err == nil {
			isTaken, parent = edited.GetResourceVersion() != parent.GetResourceVersion(), edited
		}
		return isTaken, unlessRefused(err)
	}
	for _, candidates := range r.madeUpEdits(parent) {
		for _, edit := range candidates {
			if isTaken, err := update(edit.Apply(tree(parent)).Unstructured()); err != nil {
				return err
			} else if isTaken {
				break
			}
		}
	}
	for _, edit := range r.Edits {
		edited := parent.DeepCopy()
		edit(edited)
		if _, err := update(edited); err != nil {
			return err
		}
	}
	return nil
}

// madeUpEdits returns some ways to change a parent, and some to scale it up. The first of each that is taken counts.
func (r *run) madeUpEdits(parent *unstructured.Unstructured) [2][]schemas.Edit {
	const maxTries = 3
	var changes, scales []schemas.Edit
	obj, spec := tree(parent), jsontree.Fields("spec")
	obj.At(spec).Walk(spec, func(path jsontree.Path, v *jsontree.Value) {
		name := path[len(path)-1].Key
		if n, isCount := v.Int(); isCount && slices.Contains([]string{"replicas", "size", "instances"}, name) {
			scales = append(scales, schemas.Edit{Path: path, Value: jsontree.NewInt(n + 1)})
		} else if name == "image" && v.Text() != "" && len(changes) == 0 {
			changes = append(changes, schemas.Edit{Path: path, Value: jsontree.NewString(v.Text() + "1")})
		}
	})
	slices.SortStableFunc(scales, func(a, b schemas.Edit) int { return len(a.Path) - len(b.Path) })
	for _, crd := range r.from.CRDs {
		version := crd.Version(parent.GroupVersionKind().Version)
		if crd.Kind != parent.GroupVersionKind().GroupKind() || version == nil {
			continue
		}
		for edit := range schemas.Edits(obj, spec, version.Shape, version.Shape) {
			if len(changes) == maxTries {
				break
			}
			// A switch, such as suspend, would turn off the very work that is to be seen.
			if kind := edit.Value.Kind(); !edit.AddsField && (kind == jsontree.Number || kind == jsontree.String) {
				changes = append(changes, edit)
			}
		}
	}
	return [2][]schemas.Edit{changes, scales[:min(len(scales), maxTries)]}
}

// unlessRefused returns the error of a request, unless it is the API server's answer.
func unlessRefused(err error) error {
	if _, isRefusal := statusOf(err); isRefusal {
		return nil
	}
	return err
}
