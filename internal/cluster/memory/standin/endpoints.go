package standin

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"slices"

	corev1 "k8s.io/api/core/v1"
	discoveryv1 "k8s.io/api/discovery/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/kubeskew/skew/internal/jsontree"
)

// publishEndpoints gives a Service that has a selector its EndpointSlice, and its Endpoints.
func (s *StandIn) publishEndpoints(ctx context.Context, obj *unstructured.Unstructured) error {
	service := as[corev1.Service](obj)
	if len(service.Spec.Selector) == 0 {
		return nil
	}
	var endpoints, addresses, ports, subsets []any
	for _, pod := range s.running.SelectedBy(obj) {
		address, _, _ := unstructured.NestedString(pod.Object, "status", "podIP")
		target := fields{"kind": "Pod", "namespace": pod.GetNamespace(), "name": pod.GetName()}
		if address != "" {
			endpoints = append(endpoints, fields{"addresses": []any{address}, "conditions": fields{"ready": true}, "targetRef": target})
			addresses = append(addresses, fields{"ip": address, "targetRef": target})
		}
	}
	for _, port := range service.Spec.Ports {
		ports = append(ports, fields{"name": port.Name, "protocol": string(port.Protocol), "port": int64(cmp.Or(port.TargetPort.IntVal, port.Port))})
	}
	if len(addresses) > 0 {
		subsets = []any{fields{"addresses": addresses, "ports": ports}}
	}
	return errors.Join(
		s.publish(ctx, service, newObject("discovery.k8s.io/v1", "EndpointSlice", service.Namespace, service.Name),
			fields{"addressType": string(discoveryv1.AddressTypeIPv4), "endpoints": endpoints, "ports": ports}),
		s.publish(ctx, service, newObject("v1", "Endpoints", service.Namespace, service.Name), fields{"subsets": subsets}),
	)
}

// publish creates obj with a body, or writes that body if it is another than last time.
func (s *StandIn) publish(ctx context.Context, service *corev1.Service, obj *unstructured.Unstructured, body fields) error {
	key, text := named{kindOf(obj), obj.GetNamespace(), obj.GetName()}, jsontree.FromDecoded(body).String()
	last := s.published[key]
	s.published[key] = text
	if s.byName[key] != nil && last == text {
		return nil
	} else if s.byName[key] != nil {
		return s.Client.Patch(ctx, obj, mergePatch(body))
	}
	obj.SetLabels(labels.Merge(service.Labels, labels.Set{discoveryv1.LabelServiceName: service.Name}))
	obj.SetOwnerReferences([]metav1.OwnerReference{*metav1.NewControllerRef(service, service.GroupVersionKind())})
	maps.Copy(obj.Object, body)
	return s.Client.Create(ctx, obj)
}

// Pods holds those that run, under each of their labels.
type Pods map[label][]*unstructured.Unstructured

type label struct{ namespace, key, value string }

// NewPods picks them from a cluster's objects.
func NewPods(objects []*unstructured.Unstructured) Pods {
	pods := Pods{}
	for _, obj := range objects {
		if !IsRunning(obj) {
			continue
		}
		for key, value := range obj.GetLabels() {
			pods[label{obj.GetNamespace(), key, value}] = append(pods[label{obj.GetNamespace(), key, value}], obj)
		}
	}
	return pods
}

// SelectedBy returns the Pods of a Service, in order.
func (p Pods) SelectedBy(service *unstructured.Unstructured) []*unstructured.Unstructured {
	wanted, _, _ := unstructured.NestedStringMap(service.Object, "spec", "selector")
	var fewest []*unstructured.Unstructured
	for i, key := range slices.Sorted(maps.Keys(wanted)) {
		if pods := p[label{service.GetNamespace(), key, wanted[key]}]; i == 0 || len(pods) < len(fewest) {
			fewest = pods
		}
	}
	selector := labels.SelectorFromValidatedSet(wanted)
	return slices.DeleteFunc(slices.Clone(fewest), func(pod *unstructured.Unstructured) bool { return !selector.Matches(labels.Set(pod.GetLabels())) })
}
