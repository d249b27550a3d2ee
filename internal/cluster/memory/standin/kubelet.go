package standin

import (
	"cmp"
	"context"
	"crypto/sha256"
	"fmt"
	"time"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/utils/ptr"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/kubeskew/skew/internal/jsontree"
)

// NodeName is that of the one node, which takes every Pod.
const NodeName = "node-0"

// ReadyFor is how long a Pod seems to have been ready. An operator that waits for some seconds of
// that would otherwise go on or not, by how fast the machine is.
const ReadyFor = 5 * time.Minute

// Kubelet plays what a control plane lacks: the scheduler, the kubelet and a provisioner of volumes.
type Kubelet struct {
	Client client.Client
	// nodes has the labels of those that are known to exist.
	nodes map[string]map[string]string
}

// IsRunning reports whether obj is a Pod that runs, and is not being deleted.
func IsRunning(obj *unstructured.Unstructured) bool {
	return phaseOf(obj) == string(corev1.PodRunning) && kindOf(obj) == "Pod" && obj.GetDeletionTimestamp() == nil
}

func phaseOf(obj *unstructured.Unstructured) string {
	phase, _, _ := unstructured.NestedString(obj.Object, "status", "phase")
	return phase
}

// Run starts a Pod, ends one whose grace period has begun, or binds a claim. It leaves anything else alone.
func (k *Kubelet) Run(ctx context.Context, obj *unstructured.Unstructured) error {
	switch kind := kindOf(obj); {
	case ptr.Deref(obj.GetDeletionGracePeriodSeconds(), 0) > 0:
		return k.delete(ctx, obj)
	case obj.GetDeletionTimestamp() != nil:
	case kind == "Pod" && phaseOf(obj) == string(corev1.PodPending):
		return k.start(ctx, obj)
	case kind == "Pod" && IsRunning(obj):
		node, _, _ := unstructured.NestedString(obj.Object, "spec", "nodeName")
		if node == "" { // A fixture may hold such a one.
			return k.start(ctx, obj)
		} else if k.nodes[node] == nil {
			return k.Register(ctx, node, topologyKeys(obj)...)
		}
	case kind == "PersistentVolumeClaim" && phaseOf(obj) == string(corev1.ClaimPending):
		spec := as[corev1.PersistentVolumeClaim](obj).Spec
		return k.setStatus(ctx, obj, fields{"phase": corev1.ClaimBound, "accessModes": spec.AccessModes, "capacity": spec.Resources.Requests})
	}
	return nil
}

func (k *Kubelet) start(ctx context.Context, obj *unstructured.Unstructured) error {
	pod := as[corev1.Pod](obj)
	if len(pod.Spec.SchedulingGates) > 0 {
		return nil
	}
	node := cmp.Or(pod.Spec.NodeName, NodeName)
	if err := k.Register(ctx, node, topologyKeys(obj)...); err != nil {
		return err
	}
	if pod.Spec.NodeName == "" {
		binding := newObject("v1", "Binding", pod.Namespace, pod.Name)
		binding.Object["target"] = fields{"kind": "Node", "name": node}
		if err := k.Client.SubResource("binding").Create(ctx, handle(obj), binding); err != nil {
			return err
		}
	}
	var conditions []corev1.PodCondition
	for _, what := range []corev1.PodConditionType{corev1.PodScheduled, corev1.PodInitialized, corev1.ContainersReady, corev1.PodReady} {
		conditions = append(conditions, corev1.PodCondition{Type: what, Status: corev1.ConditionTrue, LastTransitionTime: metav1.NewTime(time.Now().Add(-ReadyFor))})
	}
	address := AddressOf(pod.Namespace, pod.Name)
	return k.setStatus(ctx, obj, fields{
		"phase": corev1.PodRunning, "conditions": conditions, "startTime": metav1.Now(),
		"hostIP": NodeAddress, "podIP": address, "podIPs": []corev1.PodIP{{IP: address}},
		"containerStatuses": statusesOf(pod.Spec.Containers, false), "initContainerStatuses": statusesOf(pod.Spec.InitContainers, true),
	})
}

// AddressOf returns the IP address that a Pod gets.
func AddressOf(namespace, name string) string {
	sum := sha256.Sum256([]byte(namespace + "/" + name))
	return fmt.Sprintf("10.%d.%d.%d", 128+sum[0]%64, sum[1], 1+sum[2]%254)
}

func statusesOf(containers []corev1.Container, areInit bool) (statuses []corev1.ContainerStatus) {
	for _, c := range containers {
		status := corev1.ContainerStatus{Name: c.Name, Image: c.Image, Ready: true}
		if isSidecar := c.RestartPolicy != nil; areInit && !isSidecar {
			status.State.Terminated = &corev1.ContainerStateTerminated{Reason: "Completed", StartedAt: metav1.Now(), FinishedAt: metav1.Now()}
		} else {
			status.Started, status.State.Running = ptr.To(true), &corev1.ContainerStateRunning{StartedAt: metav1.Now()}
		}
		statuses = append(statuses, status)
	}
	return statuses
}

// topologyKeys returns the labels that a Pod expects its node to have.
func topologyKeys(pod *unstructured.Unstructured) (keys []string) {
	spec, _ := pod.Object["spec"].(fields)
	jsontree.FromDecoded([]any{spec["affinity"], spec["topologySpreadConstraints"]}).Walk(nil, func(_ jsontree.Path, v *jsontree.Value) {
		if key := v.Get("topologyKey").Text(); key != "" {
			keys = append(keys, key)
		}
	})
	return keys
}

// NodeAddress is the IP address of every node.
const NodeAddress = "10.0.0.1"

// Register makes sure that a node is there, and has labels with the given keys.
func (k *Kubelet) Register(ctx context.Context, name string, keys ...string) error {
	node := newObject("v1", "Node", "", name)
	if k.nodes[name] == nil {
		node.SetLabels(map[string]string{corev1.LabelHostname: name, corev1.LabelOSStable: "linux"})
		node.Object["status"] = fields{
			"addresses":  []any{fields{"type": string(corev1.NodeInternalIP), "address": NodeAddress}},
			"conditions": []any{fields{"type": string(corev1.NodeReady), "status": string(corev1.ConditionTrue)}},
		}
		live, err := k.getOrCreate(ctx, node)
		if err != nil {
			return err
		}
		if k.nodes == nil {
			k.nodes = map[string]map[string]string{}
		}
		k.nodes[name] = labels.Merge(live.GetLabels(), nil)
	}
	for _, key := range keys {
		if k.nodes[name][key] == "" {
			k.nodes[name][key] = name
			if err := k.setMetadata(ctx, node, fields{"labels": fields{key: name}}); err != nil {
				return err
			}
		}
	}
	return nil
}

func (k *Kubelet) getOrCreate(ctx context.Context, obj *unstructured.Unstructured) (*unstructured.Unstructured, error) {
	live := handle(obj)
	if err := k.Client.Get(ctx, client.ObjectKeyFromObject(obj), live); !apierrors.IsNotFound(err) {
		return live, err
	}
	return obj, k.Client.Create(ctx, obj)
}

// delete waits for no grace period.
func (k *Kubelet) delete(ctx context.Context, obj *unstructured.Unstructured) error {
	return k.Client.Delete(ctx, handle(obj), client.PropagationPolicy(metav1.DeletePropagationBackground),
		client.GracePeriodSeconds(0), client.Preconditions{UID: ptr.To(obj.GetUID())})
}

func (k *Kubelet) setStatus(ctx context.Context, obj *unstructured.Unstructured, status fields) error {
	return k.Client.Status().Patch(ctx, handle(obj), mergePatch(fields{"status": status}))
}

func (k *Kubelet) setMetadata(ctx context.Context, obj *unstructured.Unstructured, metadata fields) error {
	return k.Client.Patch(ctx, handle(obj), mergePatch(fields{"metadata": metadata}))
}
