package standin

import (
	"context"
	"errors"
	"fmt"
	"slices"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
)

// runDeployment gives all replicas to the ReplicaSet that has the Deployment's template.
func (s *StandIn) runDeployment(ctx context.Context, obj *unstructured.Unstructured) error {
	d := as[appsv1.Deployment](obj)
	owned, ok, err := s.claim(ctx, obj, "ReplicaSet", d.Spec.Selector)
	if !ok {
		return err
	}
	sets := make([]*appsv1.ReplicaSet, len(owned))
	for i := range owned {
		sets[i] = as[appsv1.ReplicaSet](owned[i])
		delete(sets[i].Spec.Template.Labels, appsv1.DefaultDeploymentUniqueLabelKey)
	}
	current := slices.IndexFunc(sets, func(set *appsv1.ReplicaSet) bool {
		return equality.Semantic.DeepEqual(set.Spec.Template, d.Spec.Template)
	})
	inUse := current
	if active := slices.IndexFunc(sets, func(set *appsv1.ReplicaSet) bool { return *set.Spec.Replicas > 0 }); d.Spec.Paused && active >= 0 {
		inUse = active
	} else if !d.Spec.Paused && current < 0 {
		return s.Client.Create(ctx, untyped(replicaSetOf(d, len(sets))))
	}
	var present, ready, updated int32
	inFlux := false
	for i, set := range sets {
		var replicas int32
		if i == inUse {
			replicas = *d.Spec.Replicas
		}
		if *set.Spec.Replicas != replicas {
			err = errors.Join(err, s.Client.Patch(ctx, handle(owned[i]), mergePatch(fields{"spec": fields{"replicas": replicas}})))
		}
		inFlux = inFlux || *set.Spec.Replicas != replicas || set.Status.ObservedGeneration != set.Generation
		if present, ready = present+set.Status.Replicas, ready+set.Status.ReadyReplicas; i == current {
			updated = set.Status.Replicas
		}
	}
	if inFlux {
		return err
	}
	condition := func(what appsv1.DeploymentConditionType, reason string) appsv1.DeploymentCondition {
		return appsv1.DeploymentCondition{Type: what, Status: corev1.ConditionTrue, Reason: reason, LastUpdateTime: metav1.Now(), LastTransitionTime: metav1.Now()}
	}
	available := condition(appsv1.DeploymentAvailable, "MinimumReplicasAvailable")
	if ready < *d.Spec.Replicas {
		available.Status, available.Reason = corev1.ConditionFalse, "MinimumReplicasUnavailable"
	}
	return s.report(ctx, obj,
		fields{"observedGeneration": d.Generation, "replicas": present, "updatedReplicas": updated, "readyReplicas": ready, "availableReplicas": ready},
		fields{"conditions": []appsv1.DeploymentCondition{available, condition(appsv1.DeploymentProgressing, "NewReplicaSetAvailable")}})
}

// replicaSetOf returns a Deployment's next ReplicaSet, when it has some already.
func replicaSetOf(d *appsv1.Deployment, some int) *appsv1.ReplicaSet {
	hash, template := fmt.Sprint(timelessHash(&d.Spec.Template), some), d.Spec.Template.DeepCopy()
	metav1.SetMetaDataLabel(&template.ObjectMeta, appsv1.DefaultDeploymentUniqueLabelKey, hash)
	return &appsv1.ReplicaSet{
		TypeMeta: metav1.TypeMeta{APIVersion: "apps/v1", Kind: "ReplicaSet"},
		ObjectMeta: metav1.ObjectMeta{
			Namespace: d.Namespace, Name: d.Name + "-" + hash, Labels: template.Labels,
			OwnerReferences: []metav1.OwnerReference{*metav1.NewControllerRef(d, d.GroupVersionKind())},
		},
		Spec: appsv1.ReplicaSetSpec{
			Replicas: d.Spec.Replicas, Template: *template,
			Selector: metav1.CloneSelectorAndAddLabel(d.Spec.Selector, appsv1.DefaultDeploymentUniqueLabelKey, hash),
		},
	}
}

// runReplicaSet keeps the number of Pods. A new template replaces none.
func (s *StandIn) runReplicaSet(ctx context.Context, obj *unstructured.Unstructured) error {
	set := as[appsv1.ReplicaSet](obj)
	pods, ok, err := s.claim(ctx, obj, "Pod", set.Spec.Selector)
	if !ok {
		return err
	}
	counts, err := s.keepSome(ctx, slices.DeleteFunc(pods, HasEnded), podSet{size: *set.Spec.Replicas, newPod: func(int32) *corev1.Pod { return podOf(set, set.Spec.Template) }})
	if counts.inFlux {
		return err
	}
	status := fields{"observedGeneration": set.Generation, "replicas": counts.present, "readyReplicas": counts.ready, "availableReplicas": counts.ready}
	return errors.Join(err, s.report(ctx, obj, status, nil))
}
