package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"maps"
	"net/url"
	"path/filepath"
	"slices"
	"strings"

	"github.com/kubeskew/skew/internal/check/finding"
)

// options are the values of all flags.
type options struct {
	from, to, edited paths
	exclude          []string
	skipInvalid      bool
	format           string
	gate             finding.Gate

	showValues     bool
	schemaOnly     bool
	fromURL, toURL *url.URL
	ca             string

	cluster, children              bool
	kubeconfig, context, namespace string
}

// paths is a flag that may be given more than once.
type paths []string

func (p *paths) String() string { return strings.Join(*p, ", ") }

func (p *paths) Set(path string) error {
	// An unset shell variable must not turn a check off.
	if path == "" || strings.HasPrefix(path, "--") {
		return errors.New("give a file, a folder or -")
	}
	*p = append(*p, path)
	return nil
}

// flags returns those of a command. The help has their descriptions.
func (o *options) flags(command string) *flag.FlagSet {
	flags := flag.NewFlagSet(command, flag.ContinueOnError)
	flags.Func("exclude", "", o.addExclude)
	flags.BoolVar(&o.skipInvalid, "skip-invalid", false, "")
	if command != "snapshot" {
		flags.Var(&o.from, "from", "")
		flags.Var(&o.gate.Ignore, "ignore", "")
		flags.BoolVar(&o.gate.Strict, "strict", false, "")
		flags.Func("o", "", o.setFormat)
	}
	if command != "audit" {
		flags.BoolVar(&o.showValues, "show-values", false, "")
		flags.Func("kubeconfig", "", setNonEmpty(&o.kubeconfig))
		flags.Func("context", "", setNonEmpty(&o.context))
		flags.Func("namespace", "", setNonEmpty(&o.namespace))
		flags.Func("n", "", setNonEmpty(&o.namespace))
	}
	switch command {
	case "audit":
		flags.BoolVar(&o.gate.NewOnly, "new-only", false, "")
	case "snapshot":
		flags.BoolVar(&o.children, "children", false, "")
	case "upgrade":
		flags.Var(&o.to, "to", "")
		flags.Var(&o.edited, "edited", "")
		flags.BoolVar(&o.cluster, "cluster", false, "")
		flags.BoolVar(&o.schemaOnly, "schema-only", false, "")
		flags.Func("from-webhooks", "", setURL(&o.fromURL))
		flags.Func("to-webhooks", "", setURL(&o.toURL))
		flags.StringVar(&o.ca, "webhook-ca", "", "")
	}
	return flags
}

// setNonEmpty refuses "", lest an unset shell variable pick another cluster.
func setNonEmpty(target *string) func(string) error {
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

// parseFlags returns the arguments that are not flags. Flags may come before,
// between or after them, up to a "--".
func parseFlags(flags *flag.FlagSet, args []string) ([]string, error) {
	flags.SetOutput(io.Discard)
	var positional, literal []string
	if i := slices.Index(args, "--"); i >= 0 {
		args, literal = args[:i], args[i+1:]
	}
	for {
		if err := flags.Parse(args); err != nil {
			return nil, fmt.Errorf("%w; see \"skew help %s\"", err, flags.Name())
		}
		if flags.NArg() == 0 {
			return append(positional, literal...), nil
		}
		positional, args = append(positional, flags.Arg(0)), flags.Args()[1:]
	}
}
