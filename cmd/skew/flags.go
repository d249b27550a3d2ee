package main

import (
	"errors"
	"fmt"
	"maps"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"k8s.io/apimachinery/pkg/util/validation"
	"k8s.io/apimachinery/pkg/util/version"

	"github.com/kubeskew/skew/internal/check"
	"github.com/kubeskew/skew/internal/check/finding"
	"github.com/kubeskew/skew/internal/release/manifest"
	"github.com/kubeskew/skew/internal/release/render"
)

// options are the values of all flags.
type options struct {
	from, to, edited  paths
	exclude           []string
	skipInvalid       bool
	format            string
	gate              finding.Gate
	accepted, summary string

	showValues     bool
	schemaOnly     bool
	fromURL, toURL *url.URL
	ca             string

	rehearseOptions
	// runnable has the operator's own objects read whole from a cluster.
	runnable bool

	helm       render.Helm
	kubernetes *version.Version

	cluster, children, allNamespaces bool
	kubeconfig, context, namespace   string
	as                               string
	asGroups                         []string
	requestTimeout                   string
}

// paths is a flag that may be given more than once.
type paths []string

func (p *paths) add(path string) error {
	// An unset shell variable must not turn a check off.
	if path == "" || strings.HasPrefix(path, "--") {
		return errors.New("give a file, a folder or -")
	}
	*p = append(*p, path)
	return nil
}

// setter is a flag that checks and keeps its own value. In a flag's description,
// the word in backquotes names that value.
type setter func(string) error

func (s setter) Set(value string) error { return s(value) }
func (setter) String() string           { return "" }
func (setter) Type() string             { return "string" }

func (o *options) addInputFlags(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.Var(setter(o.addExclude), "exclude",
		"leave out the files and folders that match `PATTERN`,\nsuch as templates or '*-patch.yaml'; may be repeated")
	flags.BoolVar(&o.skipInvalid, "skip-invalid", false,
		"go by the rest if a file is broken, or the old release\nrefuses an object; without this flag, that exits 2")
	flags.Var(setter(o.addValues), "values", "a `FILE` of values for each chart, as for helm; may be repeated")
	flags.StringArrayVar(&o.helm.Set, "set", nil, "a `KEY=VALUE` for each chart, as for helm; may be repeated")
	flags.StringSliceVar(&o.helm.APIs, "api-versions", nil, "more `APIS` for a chart's templates to find, as for helm")
	flags.Var(setNonEmpty(&o.helm.Name), "release-name", "the `NAME` of the Helm release; a cluster's is looked up")
	flags.Var(setNonEmpty(&o.helm.Namespace), "release-namespace", "its `NAMESPACE`")
}

func (o *options) addValues(path string) error {
	values, err := manifest.ReadFile(path)
	o.helm.Values = append(o.helm.Values, values)
	return err
}

func (o *options) setKubernetes(text string) (err error) {
	if o.kubernetes, err = version.ParseMajorMinor(text); err != nil || o.kubernetes.Major() != 1 {
		return errors.New("give a version such as 1.31")
	}
	return nil
}

func (o *options) failOn(words string) error {
	for word := range strings.SplitSeq(words, ",") {
		if err := o.gate.FailOn(word); err != nil {
			return err
		}
	}
	return nil
}

func (o *options) addReportFlags(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.VarP(setter(o.setFormat), "output", "o", "the `FORMAT`: text (the default), json, markdown, sarif\nor github")
	flags.Var(setNonEmpty(&o.summary), "summary", "also add the report, as Markdown, to the end of `FILE`")
	flags.BoolVar(&o.gate.Strict, "strict", false, "exit 1 on warnings too, and on what was not judged")
	flags.Var(setter(o.failOn), "fail-on", "exit 1 on this `LEVEL|ID` too: warning, unjudged, or an id\nsuch as crd-not-upgraded; may be repeated")
	flags.Var(setter(o.setKubernetes), "kubernetes", "judge as this `VERSION` of Kubernetes, such as 1.31, in place\nof the cluster's or of the one that skew is built with")
	flags.Var(setter(o.gate.Ignore), "ignore",
		"accept what matches `PATTERN`, ID[@CRD[/VERSION]][=PATH],\nsuch as field-removed=spec.legacy; may be repeated")
	flags.Var(setNonEmpty(&o.accepted), "accepted", "accept the changes that `FILE` lists, and no others")
	flags.BoolVar(&o.gate.Accepted.Everything, "accept", false, "write all findings and warnings to the file of --accepted")
	// It fails only for a flag that does not exist.
	_ = cmd.RegisterFlagCompletionFunc("output", cobra.FixedCompletions(formatNames(), cobra.ShellCompDirectiveNoFileComp))
}

// readAccepted gives the gate the file of --accepted.
func (o *options) readAccepted() (err error) {
	writes := o.gate.Accepted.Everything
	switch _, statErr := os.Stat(o.accepted); {
	case o.accepted == "" && writes:
		return errors.New("--accept needs a file to write: pass --accepted FILE too")
	case o.accepted == "":
		return nil
	case statErr != nil && !writes:
		return fmt.Errorf("--accepted: %w: write it with --accept", statErr)
	}
	o.gate.Accepted, err = check.ReadAccepted(o.accepted, writes)
	return err
}

func (o *options) addClusterFlags(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.Var(setNonEmpty(&o.kubeconfig), "kubeconfig", "the kubeconfig `FILE`; as for kubectl, KUBECONFIG works too")
	flags.Var(setNonEmpty(&o.context), "context", "the `NAME` of a context in it")
	flags.VarP(setter(o.setNamespace), "namespace", "n", "read only the objects in the namespace `NAME` (default all)")
	flags.BoolVarP(&o.allNamespaces, "all-namespaces", "A", false, "read those of all namespaces, as without --namespace")
	flags.Var(setNonEmpty(&o.as), "as", "read as this `USER`")
	flags.StringArrayVar(&o.asGroups, "as-group", nil, "and as a member of this `GROUP`; may be repeated")
	flags.Var(setNonEmpty(&o.requestTimeout), "request-timeout", "give up on a request after this `DURATION` (default 2m)")
	cmd.MarkFlagsMutuallyExclusive("namespace", "all-namespaces")
}

// setNamespace refuses what no namespace is called, since a list there is empty and
// so clean. "-namespace=demo", which reads as "-n amespace=demo", is such a name.
func (o *options) setNamespace(name string) error {
	if len(validation.IsDNS1123Label(name)) > 0 {
		return errors.New("give the name of a namespace, as in --namespace demo, or leave the flag out")
	}
	o.namespace = name
	return nil
}

// setNonEmpty refuses "", lest an unset shell variable pick another cluster.
func setNonEmpty(target *string) setter {
	return func(value string) error {
		if value == "" {
			return errors.New("give a value, or leave the flag out")
		}
		*target = value
		return nil
	}
}

func (o *options) setFormat(format string) error {
	if formats[format] == nil {
		return errors.New("use text or json, or one of markdown, sarif and github")
	}
	o.format = format
	return nil
}

func formatNames() []string { return slices.Sorted(maps.Keys(formats)) }

func (o *options) addExclude(pattern string) error {
	if _, err := filepath.Match(pattern, ""); err != nil || pattern == "" {
		return errors.New("give a name or a pattern, such as templates or '*-patch.yaml'")
	}
	o.exclude = append(o.exclude, filepath.Clean(pattern))
	return nil
}

// isExcluded reports whether a pattern matches the path, or its last elements.
func (o *options) isExcluded(path string) bool {
	for rest, more := filepath.Clean(path), true; more; _, rest, more = strings.Cut(rest, string(filepath.Separator)) {
		if slices.ContainsFunc(o.exclude, func(pattern string) bool { matches, _ := filepath.Match(pattern, rest); return matches }) {
			return true
		}
	}
	return false
}
