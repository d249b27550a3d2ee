package golden_test

import (
	"errors"
	"testing"

	corev1 "k8s.io/api/core/v1"

	"github.com/kubeskew/skew/golden"
)

func defaultPort(port *corev1.ContainerPort) (*corev1.ContainerPort, error) {
	if port.ContainerPort == 0 {
		return nil, errors.New("containerPort is required")
	}
	port = port.DeepCopy()
	if port.Protocol == "" {
		port.Protocol = corev1.ProtocolTCP
	}
	return port, nil
}

func TestDefaultPort(t *testing.T) {
	golden.Run(t, "testdata/ports", golden.Typed(defaultPort))
}

func TestTypedFails(t *testing.T) {
	port := golden.Typed(defaultPort)
	inPlace := golden.Typed(func(c corev1.Container) (corev1.Container, error) {
		c.Ports[0].Name = "http"
		return c, nil
	})
	testFailures(t, map[string]failure{
		"unknown key":   {files: pair("ContainerPort: 80", "{}"), fn: port, env: regenerating, want: []string{`unknown field "ContainerPort"`}},
		"wrong type":    {files: pair("name: 80", "{}"), fn: port, env: regenerating, want: []string{"is not a *v1.ContainerPort"}},
		"stored":        {files: pair("{}", "{}").with("c/stored.yaml", "{}"), fn: port, env: regenerating, want: []string{"stored.yaml would be ignored"}},
		"input changed": {files: pair("ports: [{}]", "{}"), fn: inPlace, env: regenerating, want: []string{"changed its input", "ports[0].name"}},
	})
}
