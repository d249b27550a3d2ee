// Package render turns a Helm chart or a kustomization into documents, with the user's own helm
// or kubectl, so that they are what the user's installer would make of it.
package render

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"github.com/kubeskew/skew/internal/release/manifest"
)

// Release returns the documents of a chart or a kustomization. For any other path it returns the
// files to read, as [manifest.Files] does. So it does for a folder that exclude takes something
// out of, since neither tool can leave a file out.
func Release(ctx context.Context, path string, helm Helm, exclude func(path string) bool) (docs []manifest.Document, files []string, err error) {
	entries, _ := os.ReadDir(path) // A file has none.
	isWhole := exclude == nil || !slices.ContainsFunc(entries, func(e os.DirEntry) bool { return exclude(filepath.Join(path, e.Name())) })
	switch kustomization := kustomizationIn(path); {
	case isWhole && IsChart(path):
		docs, err = helm.template(ctx, path)
	case isWhole && kustomization != "":
		docs, files, err = kustomize(ctx, kustomization)
	default:
		files, err = manifest.Files(path, exclude)
	}
	return docs, files, err
}

func isFile(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.Mode().IsRegular()
}

// run returns what a program prints about path, which becomes its last argument.
func run(ctx context.Context, path, program string, args ...string) ([]byte, error) {
	// A relative path could pass for a flag, or for a chart or a repository to download.
	absolute, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	cmd := exec.CommandContext(ctx, program, append(args, absolute)...)
	var stderr bytes.Buffer
	cmd.Stderr = &stderr
	stdout, err := cmd.StdoutPipe()
	if err == nil {
		err = cmd.Start()
	}
	if errors.Is(err, exec.ErrNotFound) {
		return nil, fmt.Errorf("%s is rendered by %s, which is not on the PATH: install it, or render it elsewhere and pass the output", path, program)
	} else if err != nil {
		return nil, err
	}
	out, readErr := manifest.ReadAll(path, stdout)
	if readErr != nil {
		cancel()
	}
	if err := cmd.Wait(); err != nil && readErr == nil {
		return nil, fmt.Errorf("%s: %s %s failed (%w): %s", path, program, args[0], err, strings.TrimSpace(stderr.String()))
	}
	return out, readErr
}
