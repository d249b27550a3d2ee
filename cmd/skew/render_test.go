package main

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/kubeskew/skew/internal/testing/charttest"
)

// make e2e has the tests that run the real programs.

func TestAMissingRendererIsNamed(t *testing.T) {
	dir := t.TempDir()
	chart, _ := charttest.Case{}.Charts("acme")
	if err := chart.Write(filepath.Join(dir, "chart"), "acme"); err != nil {
		t.Fatal(err)
	}
	for name, text := range map[string]string{
		"patched/kustomization.yaml": "{resources: [../chart/templates/widgets.yaml], namePrefix: a-}",
		"listed/kustomization.yaml":  "{resources: [../chart/templates/widgets.yaml], configurations: [names.yaml], patches: null}",
		"listed/unlisted.yaml":       "a: [",
	} {
		if err := errors.Join(os.MkdirAll(filepath.Join(dir, filepath.Dir(name)), 0o700), os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600)); err != nil {
			t.Fatal(err)
		}
	}
	t.Chdir(dir)
	t.Setenv("PATH", dir)
	for args, want := range map[string]string{
		"audit chart":   "skew: chart is rendered by helm, which is not on the PATH: install it, or render it elsewhere and pass the output\n",
		"audit patched": "skew: patched is rendered by kubectl, which is not on the PATH: install it, or render it elsewhere and pass the output\n",
		// These two are read as files.
		"audit listed":                     "",
		"audit chart --exclude Chart.yaml": "",
	} {
		if got := skew("", strings.Fields(args)...); got.Stderr != want || (got.Status == 0) != (want == "") {
			t.Errorf("%s: got %+v, want %q", args, got, want)
		}
	}
}
