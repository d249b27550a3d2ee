package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"
)

// conventions ends the description of each command that reads files.
const conventions = `

Manifests and objects are files, folders, or - for standard input, as YAML or
JSON. A release may also be a Helm chart or a kustomization, which your helm or
kubectl renders. Flags may come before or after them.

Exit status: 0 clean, 1 findings, 2 could not check.`

// execute runs the subcommand that args name.
func (c *command) execute(ctx context.Context, args []string) error {
	root := c.rootCommand()
	root.SetArgs(append([]string{}, args...)) // For nil, cobra would read os.Args.
	root.SetOut(c.stdout)
	root.SetErr(c.stderr)

	// Cobra's help succeeds for a command that does not exist.
	root.InitDefaultHelpCmd()
	help, _, _ := root.Find([]string{"help"})
	help.Args = func(_ *cobra.Command, topic []string) error {
		_, _, err := root.Find(topic)
		return err
	}

	ran, err := root.ExecuteContextC(ctx)
	if err != nil && (ran == root || ran == help) {
		return fmt.Errorf("%w: start with audit, upgrade, rehearse, snapshot, version or help", err)
	}
	return err
}

func (c *command) rootCommand() *cobra.Command {
	version, built := versions()
	root := &cobra.Command{
		Use:  "skew",
		Long: "skew checks that an operator's next release will not break stored objects." + conventions,
		Example: `  skew audit --from old-chart.tgz ./chart
  skew upgrade --cluster --to v2.yaml --schema-only
  source <(skew completion bash)
  skew version`,
		Version: fmt.Sprintf("skew %s (%s)", version, built),
		// A script whose command is an unset variable must not pass.
		RunE: func(cmd *cobra.Command, _ []string) error {
			cmd.PrintErrln(cmd.UsageString())
			return errors.New("no command is given")
		},
		// Errors may repeat the user's text, so run prints them, escaped.
		SilenceErrors: true, SilenceUsage: true, DisableSuggestions: true,
	}
	if strings.HasPrefix(filepath.Base(os.Args[0]), "kubectl-") {
		root.Annotations = map[string]string{cobra.CommandDisplayNameAnnotation: "kubectl skew"}
	}
	root.SetVersionTemplate("{{.Version}}\n")
	for _, sub := range []*cobra.Command{c.auditCommand(), c.upgradeCommand(), c.rehearseCommand(), c.snapshotCommand(), versionCommand(), c.sandboxCommand()} {
		sub.DisableFlagsInUseLine, sub.Flags().SortFlags = true, false
		sub.SetFlagErrorFunc(func(cmd *cobra.Command, err error) error {
			return fmt.Errorf(`%w; see "skew help %s"`, err, cmd.Name())
		})
		root.AddCommand(sub)
	}
	return root
}

func (c *command) auditCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "audit [--from OLD] MANIFESTS...",
		Short: "Check a release's manifests",
		Long: `Find how a release loses fields, strands objects, drops permissions or fails to
apply. What the manifests prove is a finding; what depends on code is a warning.` + conventions,
		Example: `  skew audit --from old-chart.tgz ./chart --values values.yaml
  kubectl get crd widgets.example.com -o yaml | skew audit --from - v2.yaml
  skew audit --from v1.yaml v2.yaml --ignore field-removed=spec.legacy -o json`,
		RunE: func(cmd *cobra.Command, args []string) error { return c.audit(cmd.Context(), args) },
	}
	flags := cmd.Flags()
	flags.Var(setter(c.from.add), "from", "also compare with the earlier release `OLD`; may be repeated")
	flags.BoolVar(&c.gate.NewOnly, "new-only", false, "leave out the faults that OLD has too")
	c.addReportFlags(cmd)
	c.addInputFlags(cmd)
	return cmd
}

func (c *command) upgradeCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use: `upgrade --from OLD --to NEW [--schema-only] OBJECTS...
  skew upgrade --from FIXTURE --to NEW [--schema-only]
  skew upgrade --cluster --to NEW [--schema-only]`,
		Short: "Check that stored objects survive the next release",
		Long: `Store objects under one release, then read, edit, restore and delete them under the
next, with the API server's own code and no cluster. An object that has a uid is loaded
as stored; any other is created under the old release.

skew contacts only the two webhook URLs and, with --cluster, the API server, from which
it only reads. It never contacts an address in a manifest.` + conventions,
		Example: `  skew upgrade --cluster --context staging --to v2.yaml --schema-only
  skew upgrade --from v1.yaml --to v2.yaml --webhook-ca tls.crt samples/ \
    --from-webhooks https://localhost:9443 --to-webhooks https://localhost:9444`,
		RunE: func(cmd *cobra.Command, args []string) error { return c.upgrade(cmd.Context(), args) },
	}
	flags := cmd.Flags()
	flags.Var(setter(c.from.add), "from", "the installed release `OLD`, as manifests or as a fixture,\nwhich brings its objects; may be repeated")
	flags.BoolVar(&c.cluster, "cluster", false, "read the installed release and its objects from a cluster")
	c.addClusterFlags(cmd)
	flags.Var(setter(c.to.add), "to", "the manifests of the next release `NEW`; may be repeated")
	flags.Var(setter(c.edited.add), "edited", "a `FILE` with second manifests of the objects, to send\nover them as edits; may be repeated")
	flags.Var(setter(setURL(&c.fromURL)), "from-webhooks", "the `URL` where you run the old release's webhook server")
	flags.Var(setter(setURL(&c.toURL)), "to-webhooks", "the `URL` where you run the new release's webhook server")
	flags.StringVar(&c.ca, "webhook-ca", "", "a `FILE` of PEM certificates to trust for both, in place\nof the system's")
	flags.BoolVar(&c.schemaOnly, "schema-only", false,
		"skip the webhooks that have no URL; without this flag, a\nskipped webhook is \"could not check\"")
	flags.BoolVar(&c.showValues, "show-values", false,
		"print the objects' values, and all that webhooks and the\nAPI server say of them. A Secret's are never printed")
	c.addReportFlags(cmd)
	c.addInputFlags(cmd)
	return cmd
}

func (c *command) snapshotCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "snapshot [--children] MANIFESTS...",
		Short: "Print the state of a live cluster as a fixture",
		Long: `Print a fixture of the live CRDs that the manifests name, with their webhook
configurations, policies and objects. It only reads. The objects are written
whole, with any credentials in them.` + conventions,
		Example: `  skew snapshot v1.yaml > staging.yaml
  skew upgrade --from staging.yaml --to v2.yaml --schema-only
  skew snapshot --children -n demo v1.yaml > testdata/releases/v1.yaml`,
		RunE: func(cmd *cobra.Command, args []string) error { return c.snapshot(cmd.Context(), args) },
	}
	flags := cmd.Flags()
	flags.BoolVar(&c.children, "children", false, "add what the objects own, for package golden/rollout. A\n"+
		"Secret is written with made-up values and no annotations,\nand left out if you may not list Secrets")
	flags.BoolVar(&c.showValues, "show-values", false, "print the API server's errors whole, which may quote objects")
	c.addClusterFlags(cmd)
	c.addInputFlags(cmd)
	return cmd
}

func versionCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "version",
		Short: "Print the version of skew, and of the Go and Kubernetes code in it",
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) > 0 {
				return errors.New("version takes no argument")
			}
			_, err := fmt.Fprintln(cmd.OutOrStdout(), cmd.Root().Version)
			return err
		},
	}
}
