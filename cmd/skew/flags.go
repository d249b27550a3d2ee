package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"slices"
	"strings"
)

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

func (c *command) sharedFlags(name string) *flag.FlagSet {
	flags := flag.NewFlagSet(name, flag.ContinueOnError)
	flags.Var(&c.from, "from", "")
	flags.Var(&c.gate.Ignore, "ignore", "")
	flags.BoolVar(&c.gate.Strict, "strict", false, "")
	flags.Func("o", "", func(format string) error {
		if c.json = format == "json"; !c.json && format != "text" {
			return errors.New("use text or json")
		}
		return nil
	})
	return flags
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
