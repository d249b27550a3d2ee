package render

import (
	"context"
	"path/filepath"

	"github.com/kubeskew/skew/internal/jsontree"
	"github.com/kubeskew/skew/internal/release/manifest"
)

// kustomizationIn returns the kustomization of a folder, or "".
func kustomizationIn(dir string) string {
	for _, name := range []string{"kustomization.yaml", "kustomization.yml", "Kustomization"} {
		if path := filepath.Join(dir, name); isFile(path) {
			return path
		}
	}
	return ""
}

// kustomize renders a kustomization. One that only lists files, as kubebuilder's config/webhook
// does, gives those files, so that findings keep their lines and a test needs no kubectl.
func kustomize(ctx context.Context, kustomization string) (docs []manifest.Document, files []string, err error) {
	if files := listedFiles(kustomization); files != nil {
		return nil, files, nil
	}
	dir := filepath.Dir(kustomization)
	out, err := run(ctx, dir, "kubectl", "kustomize")
	if err != nil {
		return nil, nil, err
	}
	docs, err = manifest.Read("the output of kubectl kustomize "+dir, out)
	for i := range docs {
		docs[i].Source = manifest.Source{File: kustomization, Document: i + 1, Line: 1}
	}
	return docs, nil, err
}

// listedFiles returns the resources of a kustomization, or nil if it does more than list files.
func listedFiles(kustomization string) (files []string) {
	data, _ := manifest.ReadFile(kustomization) // kubectl says what is wrong with it.
	data, _ = manifest.ToJSON(kustomization, data)
	root, _ := jsontree.Parse(data)
	for _, m := range root.Members() {
		changesNothing := m.Key == "apiVersion" || m.Key == "kind" || m.Key == "configurations" || m.Value.Empty()
		if !changesNothing && m.Key != "resources" {
			return nil
		}
	}
	for _, resource := range root.Get("resources").Items() {
		file := filepath.Join(filepath.Dir(kustomization), resource.Text())
		if !isFile(file) {
			return nil
		}
		files = append(files, file)
	}
	return files
}
