// Package node is the kubelet and the network of a control plane that has neither. It really runs
// the operator's own Pods, from their images and under bubblewrap. Any other Pod only turns ready.
//
// It needs no knowledge of an operator, since it rewrites nothing: a Pod gets the files, the
// variables and the addresses that it would on a cluster. Each has a network of its own, with
// nothing in it but the API server and the Services of the others.
package node

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/kubeskew/skew/internal/cluster/memory/standin"
	"github.com/kubeskew/skew/internal/release/image"
)

// A Pod that is to be run has these annotations. Both releases may name their images alike.
const (
	ReleaseAnnotation  = "replay.kubeskew.github.io/release"
	WorkloadAnnotation = "replay.kubeskew.github.io/workload"
)

// Node is used from one goroutine, but for Dial. Its processes end with the program.
type Node struct {
	Client client.Client
	// Dir is for the Pods' files, and Bubblewrap is the path of bwrap.
	Dir, Bubblewrap string
	// APIServer is its host and port, and CA what its certificates are signed with.
	APIServer string
	CA        []byte
	// Images has those of each release, by the name that its Pods give.
	Images map[string]map[string]image.Image
	// OnLine is given each line that a container prints, on a goroutine of its own.
	OnLine func(workload, line string)

	standIn standin.Kubelet
	active  string
	// own is the network of the API server, from which it calls webhooks.
	own *network

	mu     sync.Mutex
	pods   map[types.UID]*pod
	routes []route
	exits  []Exit
}

// Exit is the end of a container that nobody had asked to stop.
type Exit struct {
	Workload, Container string
	Err                 error
	// Log is the end of what it printed.
	Log []string
	// WasReady is set if its Pod had been ready, and IsLast if it is not started again.
	WasReady, IsLast bool
}

// Start prepares the namespaces that the program runs in, which must be its own.
func (n *Node) Start() (err error) {
	n.standIn.Client, n.pods = n.Client, map[types.UID]*pod{}
	if err := prepareHost(n.Dir); err != nil {
		return err
	}
	n.own, err = hostNetwork()
	return err
}

// Activate ends the Pods of the release that ran so far, and lets those of another start. A Job's are always run.
func (n *Node) Activate(release string) {
	n.active = release
	for _, p := range n.running() {
		if !p.isJob() {
			n.remove(p)
		}
	}
}

// Sync takes each Pod and claim one step on. Call it again and again.
func (n *Node) Sync(ctx context.Context) error {
	var others []*unstructured.Unstructured
	var operators []*corev1.Pod
	for _, kind := range []string{"PodList", "PersistentVolumeClaimList"} {
		list := &unstructured.UnstructuredList{Object: map[string]any{"apiVersion": "v1", "kind": kind}}
		if err := n.Client.List(ctx, list); err != nil {
			return err
		}
		for i := range list.Items {
			obj, typed := &list.Items[i], &corev1.Pod{}
			if obj.GetKind() != "Pod" || !n.isOperators(obj) || obj.GetDeletionTimestamp() != nil {
				others = append(others, obj)
			} else if err := runtime.DefaultUnstructuredConverter.FromUnstructured(obj.Object, typed); err != nil {
				return err
			} else if operators = append(operators, typed); n.pods[obj.GetUID()].isReady() {
				others = append(others, obj) // The stand-in says so.
			}
		}
	}
	for _, p := range n.running() {
		if !slices.ContainsFunc(operators, func(live *corev1.Pod) bool { return live.UID == p.UID }) {
			n.remove(p)
		}
	}
	errs := []error{n.readRoutes(ctx, operators)}
	for _, live := range operators {
		errs = append(errs, n.syncPod(ctx, live))
	}
	for _, obj := range others {
		// A webhook may refuse these, and is asked again.
		if err, status := n.standIn.Run(ctx, obj), apierrors.APIStatus(nil); !errors.As(err, &status) {
			errs = append(errs, err)
		}
	}
	return errors.Join(errs...)
}

// isOperators reports whether a Pod is of a release that has images. An operator may copy its own annotations to a child.
func (n *Node) isOperators(obj *unstructured.Unstructured) bool {
	annotations := obj.GetAnnotations()
	return n.Images[annotations[ReleaseAnnotation]] != nil && strings.HasPrefix(obj.GetName(), truncated(path.Base(annotations[WorkloadAnnotation])))
}

// truncated returns as much of a workload's name as each of its Pods is sure to start with.
func truncated(name string) string {
	const kept = 40
	return name[:min(len(name), kept)]
}

func (n *Node) syncPod(ctx context.Context, live *corev1.Pod) error {
	p := n.pods[live.UID]
	if p == nil {
		p = &pod{Pod: live, node: n, dir: filepath.Join(n.Dir, string(live.UID)), tokens: map[string][]byte{}}
		hasEnded := live.Status.Phase == corev1.PodSucceeded || live.Status.Phase == corev1.PodFailed
		if hasEnded || (!p.isJob() && live.Annotations[ReleaseAnnotation] != n.active) {
			return nil
		}
		var err error
		if p.network, err = newNetwork(standin.AddressOf(p.Namespace, p.Name)); err != nil {
			return fmt.Errorf("making the network of a Pod: %w", err)
		}
		n.mu.Lock()
		n.pods[live.UID] = p
		n.mu.Unlock()
	}
	return p.sync(ctx)
}

func (n *Node) running() []*pod {
	n.mu.Lock()
	defer n.mu.Unlock()
	return slices.SortedFunc(maps.Values(n.pods), func(a, b *pod) int { return strings.Compare(a.Name, b.Name) })
}

func (n *Node) remove(p *pod) {
	n.mu.Lock()
	delete(n.pods, p.UID)
	n.mu.Unlock()
	p.stop()
}

// Status says how a workload is. It is not ready while it has no Pod.
func (n *Node) Status(workload string) (isReady bool, why string, log []string) {
	why = "it has no Pod"
	for _, p := range n.running() {
		if p.workload() == workload {
			if why, log = p.waitsFor(); p.isReady() {
				return true, "", nil
			}
		}
	}
	return false, why, log
}

// WorkloadOf returns that of a running Pod's uid, which its token has, or "".
func (n *Node) WorkloadOf(uid types.UID) string {
	if p := n.pods[uid]; p != nil && !p.isJob() {
		return p.workload()
	}
	return ""
}

// TakeExits returns those since the last call.
func (n *Node) TakeExits() []Exit {
	n.mu.Lock()
	defer n.mu.Unlock()
	exits := n.exits
	n.exits = nil
	return exits
}
