package audit_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/kubeskew/skew/golden/audit"
)

// recorder keeps what Check says.
type recorder struct {
	testing.TB
	errors, logs string
}

func (r *recorder) Errorf(format string, args ...any) { r.errors += fmt.Sprintf(format, args...) }
func (r *recorder) Logf(format string, args ...any)   { r.logs += fmt.Sprintf(format, args...) }

func TestCheck(t *testing.T) {
	folder := func(manifests []byte) string {
		dir := t.TempDir()
		if err := os.WriteFile(filepath.Join(dir, "crd.yaml"), manifests, 0o600); err != nil {
			t.Fatal(err)
		}
		return dir
	}
	from := []string{"testdata/widgets.yaml"}
	renamed, dropped := folder(widgets("size", "count")), folder(widgets("widgets", "gadgets"))
	bare := folder(widgets(", x-kubernetes-preserve-unknown-fields: true", ""))
	for name, tc := range map[string]struct {
		options      audit.Options
		path         string
		errors, logs string
	}{
		"clean":           {path: renamed},
		"finding":         {audit.Options{From: from}, renamed, "spec.size", ""},
		"ignored":         {audit.Options{From: from, Ignore: []string{"field-removed=spec"}}, renamed, "", ""},
		"other ignored":   {audit.Options{From: from, Ignore: []string{"field-removed=status"}}, renamed, "spec.size", "matched nothing"},
		"bad pattern":     {audit.Options{Ignore: []string{"a,b"}}, renamed, "Options.Ignore", ""},
		"warning":         {audit.Options{From: from}, dropped, "", "[crd-dropped]"},
		"strict":          {audit.Options{From: from, Strict: true}, dropped, "[crd-dropped]", ""},
		"ignored warning": {audit.Options{From: from, Strict: true, Ignore: []string{"crd-dropped"}}, dropped, "", ""},
		"old fault":       {audit.Options{From: []string{bare}}, bare, "The earlier release has this too", ""},
		"new only":        {audit.Options{From: []string{bare}, NewOnly: true}, bare, "", ""},
		"new only, new":   {audit.Options{From: from, NewOnly: true}, bare, "[metadata-pruned]", ""},
		"new only, alone": {audit.Options{NewOnly: true}, bare, "set Options.From", ""},
		"empty folder":    {path: t.TempDir(), errors: "no CustomResourceDefinition"},
		"missing file":    {path: "testdata/missing.yaml", errors: "missing.yaml"},
		"missing from":    {audit.Options{From: []string{"testdata/missing.yaml"}}, renamed, "missing.yaml", ""},
		"broken CRD":      {path: folder(widgets("storage: true", "")), errors: "crd.yaml: document 1 (line 1): spec.versions"},
	} {
		t.Run(name, func(t *testing.T) {
			r := &recorder{TB: t}
			tc.options.Check(r, tc.path)
			if !strings.Contains(r.errors, tc.errors) || tc.errors == "" && r.errors != "" {
				t.Errorf("errors = %q, want %q", r.errors, tc.errors)
			}
			// A check that could be made ends with its verdict.
			logs, end, _ := strings.Cut(r.logs, "checked 1 CRD")
			if verdict := map[bool]string{true: ": passed", false: ": failed"}[r.errors == ""]; !strings.Contains(r.errors, "could not check") && !strings.Contains(end, verdict) {
				t.Errorf("logs = %q, want %q at the end", r.logs, verdict)
			}
			if !strings.Contains(r.logs, tc.logs) || tc.logs == "" && logs != "" {
				t.Errorf("logs = %q, want %q", r.logs, tc.logs)
			}
		})
	}
}
