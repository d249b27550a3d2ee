package rehearsal

import (
	"cmp"
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/rest"
	certutil "k8s.io/client-go/util/cert"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/kubeskew/skew/internal/check/controllers"
	"github.com/kubeskew/skew/internal/cluster/driver"
	"github.com/kubeskew/skew/internal/cluster/memory/standin"
	"github.com/kubeskew/skew/internal/cluster/real"
	"github.com/kubeskew/skew/internal/cluster/real/node"
	"github.com/kubeskew/skew/internal/release"
	"github.com/kubeskew/skew/internal/release/image"
)

// installerActor is the field manager of what a release ships.
const installerActor = "skew-installer"

// cluster is the control plane with its node. It is never stopped, since it ends with the sandbox.
type cluster struct {
	*traffic
	plane           *real.ControlPlane
	node            *node.Node
	audit           *real.AuditLog
	installer, user client.Client
	errors          *errorLog
	exits           []node.Exit
	// certificate is for every Service of both releases, and ends with that of its CA.
	certificate, key []byte
	// applied has each shipped object as it was last sent.
	applied map[release.ID]*unstructured.Unstructured
	// unread are the kinds that could not be listed the last time.
	unread map[schema.GroupKind]bool
	// homes are the namespaces that the operator runs in.
	homes []string
	// watch is the longest time of rest.
	watch time.Duration
}

func startCluster(ctx context.Context, p plan, from, to *release.Release) (_ *cluster, err error) {
	c := &cluster{errors: &errorLog{}, applied: map[release.ID]*unstructured.Unstructured{}, watch: p.Watch}
	names := slices.Clone(node.APINames)
	for _, o := range slices.Concat(from.Bundle, to.Bundle) {
		if service := o.ID.Name + "." + o.ID.Namespace + ".svc"; o.ID.Kind.Kind == "Service" {
			names = append(names, service, service+".cluster.local")
		} else if o.PodTemplate() != nil {
			c.homes = append(c.homes, o.ID.Namespace)
		}
	}
	if c.certificate, c.key, err = certutil.GenerateSelfSignedCertKey(names[0], nil, names); err != nil {
		return nil, err
	}
	if c.audit, err = real.NewAuditLog(os.TempDir()); err != nil {
		return nil, err
	}
	certificate, key := filepath.Join(os.TempDir(), "tls.crt"), filepath.Join(os.TempDir(), "tls.key")
	if err := errors.Join(os.WriteFile(certificate, c.certificate, 0o600), os.WriteFile(key, c.key, 0o600)); err != nil {
		return nil, err
	}
	flags := c.audit.Flags
	flags["service-cluster-ip-range"], flags["advertise-address"], flags["endpoint-reconciler-type"] = node.ServiceRange, standin.NodeAddress, "none"
	flags["tls-sni-cert-key"] = certificate + "," + key + ":" + strings.Join(node.APINames, ",")
	if c.plane, err = real.StartServer(programsDir, flags); err != nil {
		return nil, err
	}

	var errs []error
	clientOf := func(actor string) client.Client {
		config := rest.CopyConfig(c.plane.Config)
		config.UserAgent = actor
		made, err := client.New(config, client.Options{})
		errs = append(errs, err)
		return made
	}
	c.installer, c.user = clientOf(installerActor), clientOf(controllers.UserActor)
	c.node = &node.Node{
		Client: clientOf("kubelet"), Dir: filepath.Join(workDir, "pods"), Bubblewrap: programsDir + "/bwrap", OnLine: c.errors.read,
		APIServer: strings.Trim(strings.TrimPrefix(c.plane.Config.Host, "https://"), "/"), CA: slices.Concat(c.plane.Config.CAData, c.certificate),
		Images: map[string]map[string]image.Image{string(install): p.From.Images, string(upgrade): p.To.Images},
	}
	if err := cmp.Or(errs...); err != nil {
		return nil, err
	}
	c.traffic = &traffic{mapper: c.installer.RESTMapper(), kinds: map[schema.GroupKind]string{}, makers: map[types.UID]string{}, prints: map[types.UID]string{}}
	c.forget()
	c.kinds[schema.GroupKind{Kind: "Secret"}] = "v1"
	for _, crd := range from.CRDs {
		c.kinds[crd.Kind] = crd.Storage
	}
	return c, cmp.Or(c.node.Start(), ctx.Err())
}

// until keeps the node running until something is so, or for some time.
func (c *cluster) until(ctx context.Context, limit time.Duration, isDone func() bool) error {
	const interval = 100 * time.Millisecond
	for start := time.Now(); ; {
		began := time.Now()
		if err := c.node.Sync(ctx); err != nil {
			return err
		}
		events, err := c.audit.Next()
		if err != nil {
			return err
		}
		for i := range events {
			c.note(&events[i])
		}
		if c.exits = append(c.exits, c.node.TakeExits()...); isDone() || time.Since(start) > limit {
			return nil
		}
		time.Sleep(max(interval, time.Since(began))) // With many Pods, half of the time is left to the others.
	}
}

// retry repeats a request while the server cannot answer it, as when a webhook is not yet listening.
func (c *cluster) retry(ctx context.Context, request func() error) (last error) {
	const limit = 15 * time.Second
	err := c.until(ctx, limit, func() bool {
		last = request()
		return !apierrors.IsInternalError(last) || c.hasCrashed()
	})
	return cmp.Or(err, last)
}

// create creates objects as the user, each in a namespace that is made if need be.
func (c *cluster) create(ctx context.Context, objects []*unstructured.Unstructured) error {
	for _, obj := range objects {
		err := c.ensureNamespace(ctx, obj.GetNamespace())
		if err == nil {
			err = c.retry(ctx, func() error { return c.bench(0).Create(ctx, []*unstructured.Unstructured{obj}) })
		}
		isThere := apierrors.IsAlreadyExists(err) && (obj.GetKind() == "Namespace" || c.applied[driver.RefOf(obj)] != nil)
		if err != nil && !isThere {
			return err
		}
	}
	return nil
}

func (c *cluster) ensureNamespace(ctx context.Context, name string) error {
	if name == "" {
		return nil
	}
	namespace := &unstructured.Unstructured{Object: map[string]any{"apiVersion": "v1", "kind": "Namespace", "metadata": map[string]any{"name": name}}}
	return client.IgnoreAlreadyExists(c.installer.Create(ctx, namespace))
}

func (c *cluster) hasCrashed() bool {
	return slices.ContainsFunc(c.exits, func(e node.Exit) bool { return e.IsLast })
}

// cannotWork reports whether there is no use in waiting for the operator.
func (c *cluster) cannotWork() bool { return c.hasCrashed() || c.isLockedOut() }
