package render

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"sigs.k8s.io/yaml"

	"github.com/kubeskew/skew/internal/release/manifest"
)

// Helm says how a chart is installed. Its zero value gives Helm's defaults.
type Helm struct {
	// Name and Namespace are those of the Helm release.
	Name, Namespace string
	// Values are the contents of the files for --values. Each may have come through a pipe, and serves two charts.
	Values [][]byte
	Set    []string
	// Kubernetes and APIs are what the chart's templates learn of the cluster.
	Kubernetes string
	APIs       []string
	IsUpgrade  bool
}

// IsChart reports whether a path is a chart's folder or archive.
func IsChart(path string) bool {
	return isFile(filepath.Join(path, "Chart.yaml")) || (isFile(path) && (strings.HasSuffix(path, ".tgz") || strings.HasSuffix(path, ".tar.gz")))
}

// ChartName returns the name in a chart's Chart.yaml.
func ChartName(ctx context.Context, chart string) (string, error) {
	out, err := run(ctx, chart, "helm", "show", "chart")
	if err != nil {
		return "", err
	}
	var metadata struct{ Name string }
	err = yaml.Unmarshal(out, &metadata)
	return metadata.Name, err
}

func (h Helm) template(ctx context.Context, chart string) ([]manifest.Document, error) {
	// Without a namespace Helm would take that of the kubeconfig, and so differ from machine to machine.
	args := []string{"template", "--include-crds", "--skip-tests", "--namespace=" + cmp.Or(h.Namespace, "default")}
	dir, err := os.MkdirTemp("", "skew-values-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir) //nolint:errcheck // Only its owner can read it.
	for i, values := range h.Values {
		file := filepath.Join(dir, fmt.Sprintf("values-%d.yaml", i+1))
		if err := os.WriteFile(file, values, 0o600); err != nil {
			return nil, err
		}
		args = append(args, "--values="+file)
	}
	for _, value := range h.Set {
		args = append(args, "--set="+value)
	}
	if h.Kubernetes != "" {
		args = append(args, "--kube-version="+h.Kubernetes)
	}
	if len(h.APIs) > 0 {
		args = append(args, "--api-versions="+strings.Join(h.APIs, ","))
	}
	if h.IsUpgrade {
		args = append(args, "--is-upgrade")
	}
	out, err := run(ctx, chart, "helm", append(args, "--", cmp.Or(h.Name, "release-name"))...)
	if err != nil {
		return nil, err
	}
	docs, err := manifest.Read("the output of helm template "+chart, out)
	for i, doc := range docs {
		docs[i].Source.File, docs[i].Source.Line = placeIn(chart, doc)
	}
	return docs, err
}

// placeIn returns the file of a chart that a document came from, and the line that names it there, if one does.
func placeIn(chart string, doc manifest.Document) (file string, line int) {
	_, inChart, _ := strings.Cut(doc.Source.Template, "/")
	file = filepath.Join(chart, filepath.FromSlash(inChart))
	if !filepath.IsLocal(inChart) || !isFile(file) { // It is in an archive.
		if isFile(chart) {
			return chart, 1
		}
		return filepath.Join(chart, "Chart.yaml"), 1
	}
	data, _ := manifest.ReadFile(file) // Helm has just read it.
	for text := range bytes.Lines(data) {
		if line++; string(bytes.TrimSpace(text)) == "name: "+doc.Name {
			return file, line
		}
	}
	return file, 1
}
