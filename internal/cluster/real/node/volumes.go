package node

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	authenticationv1 "k8s.io/api/authentication/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

// This file writes a Pod's volumes to folders. One that would come from outside, such as a hostPath or a claim, is empty.

const (
	accountMount = "/var/run/secrets/kubernetes.io/serviceaccount"
	// These two are no volumes of the Pod's own, whose names have no dot.
	accountVolume, systemVolume = ".account", ".system"
	rootCA                      = "kube-root-ca.crt"
)

var errNoSuchKey = errors.New("has no such key")

// accountSources are what the admission plugin ServiceAccount would add.
var accountSources = []corev1.VolumeProjection{
	{ServiceAccountToken: &corev1.ServiceAccountTokenProjection{Path: "token"}},
	{ConfigMap: &corev1.ConfigMapProjection{LocalObjectReference: corev1.LocalObjectReference{Name: rootCA}}},
	{DownwardAPI: &corev1.DownwardAPIProjection{Items: []corev1.DownwardAPIVolumeFile{{Path: "namespace", FieldRef: &corev1.ObjectFieldSelector{FieldPath: "metadata.namespace"}}}}},
}

// sourcesOf returns a volume as if it were projected, or nil for one that starts empty.
func sourcesOf(v corev1.Volume) []corev1.VolumeProjection {
	switch {
	case v.Projected != nil:
		return v.Projected.Sources
	case v.Secret != nil:
		return []corev1.VolumeProjection{{Secret: &corev1.SecretProjection{
			LocalObjectReference: corev1.LocalObjectReference{Name: v.Secret.SecretName}, Items: v.Secret.Items, Optional: v.Secret.Optional,
		}}}
	case v.ConfigMap != nil:
		return []corev1.VolumeProjection{{ConfigMap: &corev1.ConfigMapProjection{
			LocalObjectReference: v.ConfigMap.LocalObjectReference, Items: v.ConfigMap.Items, Optional: v.ConfigMap.Optional,
		}}}
	case v.DownwardAPI != nil:
		return []corev1.VolumeProjection{{DownwardAPI: &corev1.DownwardAPIProjection{Items: v.DownwardAPI.Items}}}
	}
	return nil
}

type files = map[string][]byte

func (p *pod) writeVolumes(ctx context.Context, hosts []byte) error {
	errs := []error{p.write(systemVolume, files{"hosts": hosts}, 0o755)}
	account := corev1.Volume{Name: accountVolume, VolumeSource: corev1.VolumeSource{Projected: &corev1.ProjectedVolumeSource{Sources: accountSources}}}
	for _, v := range append(slices.Clip(p.Spec.Volumes), account) {
		content, mode := files{}, os.FileMode(0o777)
		for _, source := range sourcesOf(v) {
			mode = 0o755
			if err := p.project(ctx, source, content); err != nil {
				return err
			}
		}
		errs = append(errs, p.write(v.Name, content, mode))
	}
	return errors.Join(errs...)
}

// write changes files in place, since one that is mounted by itself would not follow a rename.
// No container can write to such a folder, and the API server has checked the names.
func (p *pod) write(volume string, content files, mode os.FileMode) error {
	dir := filepath.Join(p.dir, volume)
	errs := []error{os.MkdirAll(dir, mode), os.Chmod(dir, mode)}
	// A program that waits for a certificate reads its key next.
	for _, name := range slices.Backward(slices.Sorted(maps.Keys(content))) {
		path := filepath.Join(dir, name)
		if old, err := os.ReadFile(path); err != nil || !bytes.Equal(old, content[name]) {
			errs = append(errs, os.MkdirAll(filepath.Dir(path), mode), os.WriteFile(path, content[name], 0o755))
		}
	}
	return errors.Join(errs...)
}

func (p *pod) project(ctx context.Context, source corev1.VolumeProjection, into files) (err error) {
	var data files
	var items []corev1.KeyToPath
	switch {
	case source.Secret != nil:
		items = source.Secret.Items
		data, err = p.secret(ctx, source.Secret.Name, source.Secret.Optional)
	case source.ConfigMap != nil:
		items = source.ConfigMap.Items
		data, err = p.configMap(ctx, source.ConfigMap.Name, source.ConfigMap.Optional)
	case source.ServiceAccountToken != nil:
		into[source.ServiceAccountToken.Path], err = p.token(ctx, source.ServiceAccountToken.Audience)
	case source.DownwardAPI != nil:
		for _, item := range source.DownwardAPI.Items {
			into[item.Path] = []byte(p.field(item.FieldRef) + p.resource(item.ResourceFieldRef, ""))
		}
	}
	for key, value := range data {
		if len(items) == 0 {
			into[key] = value
		}
		for _, item := range items {
			if item.Key == key {
				into[item.Path] = value
			}
		}
	}
	return err
}

func (p *pod) read(ctx context.Context, name string, isOptional *bool, into client.Object) error {
	err := p.node.Client.Get(ctx, client.ObjectKey{Namespace: p.Namespace, Name: name}, into)
	if ptr.Deref(isOptional, false) {
		return client.IgnoreNotFound(err)
	}
	return err
}

func (p *pod) secret(ctx context.Context, name string, isOptional *bool) (files, error) {
	var secret corev1.Secret
	err := p.read(ctx, name, isOptional, &secret)
	return secret.Data, err
}

func (p *pod) configMap(ctx context.Context, name string, isOptional *bool) (files, error) {
	if name == rootCA {
		return files{"ca.crt": p.node.CA}, nil
	}
	var config corev1.ConfigMap
	err, data := p.read(ctx, name, isOptional, &config), files{}
	maps.Copy(data, config.BinaryData)
	for key, value := range config.Data {
		data[key] = []byte(value)
	}
	return data, err
}

func (p *pod) token(ctx context.Context, audience string) ([]byte, error) {
	if p.tokens[audience] == nil {
		const day = 24 * 60 * 60
		account := &corev1.ServiceAccount{ObjectMeta: metav1.ObjectMeta{Namespace: p.Namespace, Name: cmp.Or(p.Spec.ServiceAccountName, "default")}}
		request := &authenticationv1.TokenRequest{Spec: authenticationv1.TokenRequestSpec{Audiences: strings.Fields(audience), ExpirationSeconds: ptr.To[int64](day)}}
		request.Spec.BoundObjectRef = &authenticationv1.BoundObjectReference{APIVersion: "v1", Kind: "Pod", Name: p.Name, UID: p.UID}
		if err := p.node.Client.SubResource("token").Create(ctx, account, request); err != nil {
			return nil, err
		}
		p.tokens[audience] = []byte(request.Status.Token)
	}
	return p.tokens[audience], nil
}

// mount is a folder or a file of the Pod's, as a container sees it.
type mount struct {
	volume, subPath, target string
	isReadOnly              bool
}

// mounts returns the outer ones first.
func (c *container) mounts() []mount {
	all := []mount{{filepath.Join(c.pod.dir, systemVolume), "hosts", "/etc/hosts", true}}
	for _, m := range c.VolumeMounts {
		isProjected := slices.ContainsFunc(c.pod.Spec.Volumes, func(v corev1.Volume) bool { return v.Name == m.Name && sourcesOf(v) != nil })
		all = append(all, mount{filepath.Join(c.pod.dir, m.Name), m.SubPath + expand(m.SubPathExpr, c.environment), m.MountPath, m.ReadOnly || isProjected})
	}
	hasOwnToken := slices.ContainsFunc(all, func(m mount) bool { return filepath.Clean(m.target) == accountMount })
	if !hasOwnToken && ptr.Deref(c.pod.Spec.AutomountServiceAccountToken, true) {
		all = append(all, mount{filepath.Join(c.pod.dir, accountVolume), "", accountMount, true})
	}
	slices.SortStableFunc(all, func(a, b mount) int { return len(filepath.Clean(a.target)) - len(filepath.Clean(b.target)) })
	return all
}
