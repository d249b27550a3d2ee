package controllers

import (
	"context"
	"fmt"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"

	"github.com/kubeskew/skew/internal/check/finding"
	"github.com/kubeskew/skew/internal/cluster/driver"
	"github.com/kubeskew/skew/internal/cluster/memory"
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
func (c *Check) injections(ctx context.Context, s *session) (map[types.UID][]part, error) {
	if !c.Release.Guards(pods) {
		return nil, nil
	}
	injected := map[types.UID][]part{}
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
		case isRefusal && slices.ContainsFunc(r.byParent[harm.parent], func(s symptom) bool { return s.remedy == finding.ForRefusedPod }):
			// A Pod that it needs now has been refused.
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

func (r *run) observeInjected(harm symptom, workload *unstructured.Unstructured, injected []part, present map[string]bool) {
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
