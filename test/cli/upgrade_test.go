package cli_test

import (
	"encoding/json"
	"encoding/pem"
	"fmt"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/go-logr/logr"
	"github.com/google/go-cmp/cmp"
	logf "sigs.k8s.io/controller-runtime/pkg/log"

	"github.com/kubeskew/skew/examples/jobset/jobsettest"
	"github.com/kubeskew/skew/golden/replay"
)

func TestUpgradeFindsTheStuckJobSet(t *testing.T) {
	if os.Getenv("KUBEBUILDER_ASSETS") == "" {
		t.Skip("KUBEBUILDER_ASSETS is not set")
	}
	logf.SetLogger(logr.Discard())
	skew := build(t)
	old := serve(t, jobsettest.Old)

	for name, tc := range map[string]struct {
		release  func() (jobsettest.Release, error)
		status   int
		findings []string
	}{
		"plain":     {jobsettest.Plain, 1, []string{"refused spec.network"}},
		"ratcheted": {jobsettest.Ratcheted, 0, nil},
	} {
		t.Run(name, func(t *testing.T) {
			next := serve(t, tc.release)
			cmd := exec.CommandContext(t.Context(), skew, "upgrade", "-o", "json", "-",
				"--from", old.manifests, "--from-webhooks", old.url,
				"--to", next.manifests, "--to-webhooks", next.url,
				"--webhook-ca", write(t, "ca.crt", append(next.certificate, old.certificate...)))
			var stderr strings.Builder
			cmd.Stdin, cmd.Stderr = strings.NewReader(jobsettest.Sample), &stderr
			out, runErr := cmd.Output()
			var report replay.Report
			if err := json.Unmarshal(out, &report); err != nil || stderr.Len() > 0 || len(report.Skipped) > 0 {
				t.Fatalf("%v: %v\nstdout: %s\nstderr: %s", runErr, err, out, &stderr)
			}

			var got []string
			for _, f := range report.Findings {
				got = append(got, f.ID+" "+f.Path)
				if !strings.HasPrefix(f.Object, "JobSet ") || !strings.Contains(f.Message, "delete with finalizer") {
					t.Errorf("the finding does not name a JobSet that cannot be deleted: %s", f)
				}
			}
			if diff := cmp.Diff(tc.findings, got); diff != "" || cmd.ProcessState.ExitCode() != tc.status {
				t.Errorf("%v, want status %d; findings (-want +got):\n%s\n%s", cmd.ProcessState, tc.status, diff, out)
			}
		})
	}
}

// binaries is the folder that TestMain makes for the command.
var binaries string

// library is the module of the command, which has dependencies that this one lacks.
var library, _ = filepath.Abs("../..")

var buildOnce = sync.OnceValue(func() error {
	cmd := exec.Command("go", "build", "-C", library, "-o", binaries, "github.com/kubeskew/skew/cmd/skew")
	if out, err := cmd.CombinedOutput(); err != nil {
		return fmt.Errorf("%s: %w\n%s", cmd, err, out)
	}
	return nil
})

func build(t *testing.T) string {
	t.Helper()
	must(t, buildOnce())
	return filepath.Join(binaries, "skew")
}

// operator is a release as an administrator has it: a file and a running server.
type operator struct {
	manifests, url string
	certificate    []byte
}

func serve(t *testing.T, release func() (jobsettest.Release, error)) operator {
	t.Helper()
	r, err := release()
	if err != nil {
		t.Fatal(err)
	}
	server := httptest.NewTLSServer(r.Webhooks)
	t.Cleanup(server.Close)
	return operator{
		manifests:   write(t, r.Name+".yaml", r.Manifests),
		url:         server.URL,
		certificate: pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: server.Certificate().Raw}),
	}
}

func write(t *testing.T, name string, data []byte) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, data, 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}
