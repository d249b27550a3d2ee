// Package real runs etcd, kube-apiserver and kube-controller-manager as processes on the loopback
// address. There is no scheduler and no kubelet: [ControlPlane.RunPods] plays both.
package real

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/client-go/rest"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/envtest"

	"github.com/kubeskew/skew/internal/cluster/memory/standin"
)

// controllers are those that an operator waits for. The one for nodes would find ours dead.
var controllers = []string{
	"deployment", "replicaset", "statefulset", "daemonset", "job", "cronjob", "garbagecollector", "namespace",
	"endpoint", "endpointslice", "disruption", "pvc-protection", "serviceaccount", "clusterrole-aggregation",
}

// ControlPlane is a running one. It is safe for concurrent use.
type ControlPlane struct {
	// Config is an administrator's.
	Config *rest.Config

	servers  *envtest.Environment
	manager  *exec.Cmd
	bin, dir string
	client   client.Client
}

// Start runs the programs in the folder bin, though envtest takes etcd and kube-apiserver from
// KUBEBUILDER_ASSETS if that is set. The CRDs are installed first, since the garbage collector
// looks for new ones only twice a minute. The caller must call Stop unless it fails.
func Start(ctx context.Context, bin string, crds ...*apiextensionsv1.CustomResourceDefinition) (*ControlPlane, error) {
	p, err := StartServer(bin, nil, crds...)
	if err != nil {
		return nil, err
	}
	if err := p.StartControllers(ctx); err != nil {
		return nil, errors.Join(err, p.Stop())
	}
	return p, nil
}

// StartServer is the first half of Start. It gives kube-apiserver some more flags, by name.
func StartServer(bin string, flags map[string]string, crds ...*apiextensionsv1.CustomResourceDefinition) (_ *ControlPlane, err error) {
	// Never the user's own cluster, whatever USE_EXISTING_CLUSTER says.
	p := &ControlPlane{bin: bin, servers: &envtest.Environment{UseExistingCluster: new(bool), CRDs: crds, BinaryAssetsDirectory: bin, ControlPlaneStartTimeout: time.Minute}}
	api := p.servers.ControlPlane.GetAPIServer()
	api.Configure().Append("disable-admission-plugins", "TaintNodesByCondition") // Nothing would take the taint off.
	for name, value := range flags {
		api.Configure().Set(name, value)
	}
	if p.Config, err = p.servers.Start(); err != nil {
		return nil, fmt.Errorf("starting etcd and kube-apiserver: %w", err)
	}
	p.Config.QPS, p.Config.WarningHandler = -1, rest.NoWarnings{}
	return p, nil
}

// StartControllers is the second half.
func (p *ControlPlane) StartControllers(ctx context.Context) (err error) {
	if p.client, err = client.New(p.Config, client.Options{}); err != nil {
		return err
	}
	if err := (&standin.Kubelet{Client: p.client}).Register(ctx, standin.NodeName); err != nil {
		return err
	}
	if p.dir, err = os.MkdirTemp("", "skew-control-plane-"); err != nil {
		return err
	}
	kubeconfig := filepath.Join(p.dir, "kubeconfig")
	if err := os.WriteFile(kubeconfig, p.servers.KubeConfig, 0o600); err != nil {
		return err
	}
	manager := exec.Command(filepath.Join(p.bin, "kube-controller-manager"), "--kubeconfig="+kubeconfig, "--controllers="+strings.Join(controllers, ","),
		"--leader-elect=false", "--secure-port=0", "--kube-api-qps=500", "--kube-api-burst=1000")
	if err := manager.Start(); err != nil {
		return fmt.Errorf("starting kube-controller-manager: %w", err)
	}
	p.manager = manager
	return nil
}

// RunPods takes each Pod and claim of a namespace one step on: it starts a new Pod, and ends one that is
// being deleted. Call it again and again, for an object may change under it, and that is no error.
func (p *ControlPlane) RunPods(ctx context.Context, namespace string) error {
	kubelet := standin.Kubelet{Client: p.client}
	for _, kind := range []string{"PodList", "PersistentVolumeClaimList"} {
		list := &unstructured.UnstructuredList{Object: map[string]any{"apiVersion": "v1", "kind": kind}}
		if err := p.client.List(ctx, list, client.InNamespace(namespace)); err != nil {
			return err
		}
		for i := range list.Items {
			if err := kubelet.Run(ctx, &list.Items[i]); client.IgnoreNotFound(err) != nil && !apierrors.IsConflict(err) {
				return err
			}
		}
	}
	return nil
}

// Stop ends the processes, and removes their files.
func (p *ControlPlane) Stop() error {
	if p.manager != nil {
		_ = p.manager.Process.Kill() // It may have ended by itself, and it keeps no state.
		_ = p.manager.Wait()
	}
	return errors.Join(p.servers.Stop(), os.RemoveAll(p.dir))
}
