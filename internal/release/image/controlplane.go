package image

import (
	"context"
	"fmt"
	"net/url"
	"os"
	"path/filepath"

	securejoin "github.com/cyphar/filepath-securejoin"
	"k8s.io/apimachinery/pkg/util/version"
)

// Programs are those of a control plane.
var Programs = []string{"etcd", "kube-apiserver", "kube-controller-manager"}

// ControlPlane returns a folder under cache with the Programs of a version of Kubernetes. Those that it
// lacks are taken from the official images in a registry, such as registry.k8s.io. announce is told of each.
func ControlPlane(ctx context.Context, registry string, kubernetes *version.Version, cache string, announce func(reference string)) (string, error) {
	// Every minor version has a release .0, and takes this etcd.
	const etcd = "3.5.21-0"
	tag := fmt.Sprintf("v1.%d.0", kubernetes.Minor())
	dir := filepath.Join(cache, url.PathEscape(registry), tag+"-"+platform.Architecture)
	for _, program := range Programs {
		if _, err := os.Stat(filepath.Join(dir, program)); err == nil {
			continue
		}
		reference := registry + "/" + program + ":" + tag
		if program == "etcd" {
			reference = registry + "/etcd:" + etcd
		}
		announce(reference)
		if err := fetch(ctx, reference, program, dir); err != nil {
			return "", fmt.Errorf("%s: %w", reference, err)
		}
	}
	return dir, nil
}

// fetch puts a program into dir whole or not at all, so that a second run may do the same meanwhile.
func fetch(ctx context.Context, reference, program, dir string) error {
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	work, err := os.MkdirTemp(dir, "partial-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(work) //nolint:errcheck // All in it is the caller's.
	img, err := Pull(ctx, reference, filepath.Join(work, "tar"))
	if err != nil {
		return err
	}
	root := filepath.Join(work, "root")
	if err := img.Unpack(root); err != nil {
		return err
	}
	file, err := securejoin.SecureJoin(root, "usr/local/bin/"+program)
	if err != nil {
		return err
	}
	return os.Rename(file, filepath.Join(dir, program))
}
