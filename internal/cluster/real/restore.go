package real

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path"

	etcd "go.etcd.io/etcd/client/v3"
	"go.uber.org/zap"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/kubeskew/skew/internal/cluster/memory/builtin"
	"github.com/kubeskew/skew/internal/release"
)

// tables has the built-in resources that etcd keeps under another name.
var tables = map[string]string{"services": "services/specs", "ingresses": "ingress"}

// Restore writes objects straight into etcd, as a restore of that does. A create would give each
// another uid, and today's defaults, which are the very things that a stored object may lack.
func (p *ControlPlane) Restore(ctx context.Context, r *release.Release, objects []*unstructured.Unstructured) (err error) {
	store, err := etcd.New(etcd.Config{Endpoints: []string{p.servers.ControlPlane.Etcd.URL.String()}, Logger: zap.NewNop()})
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, store.Close()) }()
	for _, given := range objects {
		obj, table := given.DeepCopy(), ""
		obj.SetResourceVersion("")
		data, err := obj.MarshalJSON()
		for _, crd := range r.CRDs {
			if crd.Kind == obj.GroupVersionKind().GroupKind() {
				table = path.Join(crd.Kind.Group, crd.Plural)
			}
		}
		if kind := builtin.ByKind(obj.GroupVersionKind()); kind != nil && err == nil {
			table = cmp.Or(tables[kind.Plural], kind.Plural)
			data, err = kind.Encode(data)
		}
		if err == nil && table != "" {
			_, err = store.Put(ctx, path.Join("/registry", table, obj.GetNamespace(), obj.GetName()), string(data))
		}
		if err != nil {
			return fmt.Errorf("restoring the %s %s: %w", obj.GetKind(), obj.GetName(), err)
		}
	}
	return nil
}
