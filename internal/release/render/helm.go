package render

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	utilruntime "k8s.io/apimachinery/pkg/util/runtime"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/apimachinery/pkg/util/version"
	"k8s.io/client-go/kubernetes/scheme"
	"sigs.k8s.io/yaml"

	"github.com/kubeskew/skew/internal/jsontree"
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
	Kubernetes *version.Version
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
	if h.Kubernetes != nil {
		args = append(args, "--kube-version="+h.Kubernetes.String()+".0")
	}
	args = append(args, "--api-versions="+strings.Join(append(stableKinds(h.Kubernetes), h.APIs...), ","))
	if h.IsUpgrade {
		args = append(args, "--is-upgrade")
	}
	out, err := run(ctx, chart, "helm", append(args, "--", cmp.Or(h.Name, "release-name"))...)
	if err != nil {
		return nil, h.withoutValues(err)
	}
	docs, err := manifest.Read("the output of helm template "+chart, out)
	templates := templatesOf(chart)
	for i, doc := range docs {
		docs[i].Source.File, docs[i].Source.Line = placeIn(chart, doc)
		docs[i].Source.AsksCluster = templates.asksCluster(doc)
	}
	return docs, err
}

// stableKinds returns those that every cluster of a version serves, or today's for nil. Left to
// itself, helm template knows no kind, and a chart that asks for one falls back on a removed API.
func stableKinds(kubernetes *version.Version) (kinds []string) {
	all := runtime.NewScheme()
	utilruntime.Must(scheme.AddToScheme(all))
	for kind := range all.AllKnownTypes() {
		obj, _ := all.New(kind)
		lifecycle, isResource := obj.(interface {
			metav1.Object
			APILifecycleIntroduced() (major, minor int)
		})
		if !isResource || strings.ContainsAny(kind.Version, "ab") { // an alpha or a beta
			continue
		}
		if _, minor := lifecycle.APILifecycleIntroduced(); kubernetes == nil || minor <= int(kubernetes.Minor()) {
			kinds = append(kinds, kind.GroupVersion().String()+"/"+kind.Kind)
		}
	}
	return kinds
}

var word = regexp.MustCompile(`[\pL\pN]{4,}`)

// withoutValues hides the words of the user's values in Helm's error, since they may be a Secret's.
func (h Helm) withoutValues(err error) error {
	var values []string
	for _, set := range h.Set {
		_, value, _ := strings.Cut(set, "=")
		values = append(values, value)
	}
	for _, file := range h.Values {
		data, _ := yaml.YAMLToJSON(file) // Helm has no value of a file that does not parse.
		tree, _ := jsontree.Parse(data)
		tree.Leaves(nil, func(_ jsontree.Path, v *jsontree.Value) { values = append(values, cmp.Or(v.Text(), v.String())) })
	}
	hidden := sets.New(word.FindAllString(strings.Join(values, " "), -1)...)
	own, said, _ := strings.Cut(err.Error(), "): ")
	if !hidden.HasAny(word.FindAllString(said, -1)...) {
		return err
	}
	return fmt.Errorf("%s): %s", own, word.ReplaceAllStringFunc(said, func(w string) string {
		if hidden.Has(w) {
			return "<hidden>"
		}
		return w
	}))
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
