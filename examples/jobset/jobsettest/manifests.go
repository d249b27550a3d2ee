// Package jobsettest holds what tests and the demo need around the JobSet
// example: JobSet's CRD, a sample, and releases with and without the library.
// An operator has no use for any of it.
package jobsettest

import (
	"bytes"
	_ "embed"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"text/template"
)

// Sample is a small, suspended JobSet as a user writes it, in YAML. It leaves
// every default to the webhook, and has keys that must reach its pods.
//
//go:embed jobset.yaml
var Sample string

// Ordered is a running JobSet whose workers start once its leader is ready, in YAML.
//
//go:embed ordered.yaml
var Ordered string

//go:embed webhooks.yaml.tmpl
var webhookConfigurations string

// CRD returns the CRD of the sigs.k8s.io/jobset module that the example is
// built with, in YAML. It asks the go command where that is, so the working
// directory must be in a module that requires it.
func CRD() ([]byte, error) {
	dir, err := moduleDir()
	if err != nil {
		return nil, err
	}
	return os.ReadFile(filepath.Join(dir, "config", "components", "crd", "bases", "jobset.x-k8s.io_jobsets.yaml"))
}

var moduleDir = sync.OnceValues(func() (string, error) {
	var stderr bytes.Buffer
	// Listing a package downloads its module if need be; "go list -m" does not.
	cmd := exec.Command("go", "list", "-f", "{{.Module.Dir}}", "sigs.k8s.io/jobset/api/jobset/v1alpha2")
	cmd.Stderr = &stderr
	out, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("finding JobSet's CRD: %s: %w\n%s", cmd, err, &stderr)
	}
	return strings.TrimSpace(string(out)), nil
})

// manifests returns the CRD and both webhook configurations, with the mutating
// one registered for the given operations.
func manifests(operations string) ([]byte, error) {
	crd, err := CRD()
	if err != nil {
		return nil, err
	}
	tmpl, err := template.New("webhooks").Parse(webhookConfigurations)
	if err != nil {
		return nil, err
	}
	out := bytes.NewBuffer(append(crd, "\n---\n"...))
	if err := tmpl.Execute(out, operations); err != nil {
		return nil, err
	}
	return out.Bytes(), nil
}
