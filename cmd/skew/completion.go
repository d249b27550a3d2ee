package main

import (
	"context"

	"github.com/spf13/cobra"
)

// complete prints a shell's completion script, or answers that script. Cobra is given a copy
// of the commands for this alone, since it would refuse a flag such as -from, which we take.
func (c *command) complete(ctx context.Context, args []string) error {
	root := &cobra.Command{Use: "skew", SilenceErrors: true, SilenceUsage: true}
	for _, name := range []string{"audit", "snapshot", "upgrade", "version"} {
		sub := &cobra.Command{Use: name, Run: func(*cobra.Command, []string) {}}
		root.AddCommand(sub)
		if name == "version" {
			continue
		}
		sub.Flags().AddGoFlagSet(new(options).flags(name))
		// It fails for the command that has no such flag.
		_ = sub.RegisterFlagCompletionFunc("o", cobra.FixedCompletions(formatNames(), cobra.ShellCompDirectiveNoFileComp))
	}
	root.SetArgs(args)
	root.SetOut(c.stdout)
	root.SetErr(c.stderr)
	return root.ExecuteContext(ctx)
}
