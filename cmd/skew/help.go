package main

import (
	"io"
	"strings"
)

func (c *command) help(args []string) error {
	topic := "help"
	if len(args) > 0 && !strings.HasPrefix(args[0], "-") {
		topic = args[0]
	}
	text, ok := help[topic]
	if !ok {
		return unknownCommand(topic)
	}
	_, err := io.WriteString(c.stdout, text)
	return err
}

const (
	sharedFlagsHelp = `  -o text|json         the format of the report (default text)
  --strict             exit 1 on warnings too, and on what was not judged
  --ignore PATTERN     accept what matches ID[@CRD[/VERSION]][=PATH], such as
                       field-removed=spec.legacy; may be repeated
`
	conventionsHelp = `
Manifests and objects are files, folders, or - for standard input, as YAML or
JSON. Flags may come before or after them.

Exit status: 0 clean, 1 findings, 2 could not check.
`
)

var help = map[string]string{
	"help": `skew checks that an operator's next release will not break stored objects.

Usage:
  skew audit [--from OLD] MANIFESTS...
  skew upgrade --from OLD --to NEW [--schema-only] OBJECTS...
  skew version
  skew help COMMAND

Examples:
  helm template --include-crds ./chart | skew audit -
  skew audit --from v1.yaml v2.yaml
  kubectl get widgets -A -o yaml | skew upgrade --from v1.yaml --to v2.yaml --schema-only -
` + conventionsHelp,

	"audit": `Find how a release's CRDs and webhook configurations lose fields or strand
objects. What the manifests prove is a finding; what depends on code is a warning.

Usage:
  skew audit [--from OLD] MANIFESTS...

Flags:
  --from OLD           also compare with this earlier release; may be repeated
  --new-only           leave out the faults that OLD has too
` + sharedFlagsHelp + `
Examples:
  helm template --include-crds ./chart | skew audit -
  kubectl get crd widgets.example.com -o yaml | skew audit --from - v2.yaml
  skew audit --from v1.yaml v2.yaml --ignore field-removed=spec.legacy -o json
` + conventionsHelp,

	"upgrade": `Store objects under one release, then read, edit, restore and delete them under the
next, with the API server's own code and no cluster. An object that has a uid is loaded
as stored; any other is created under the old release.

Usage:
  skew upgrade --from OLD --to NEW [--schema-only] OBJECTS...

Flags:
  --from OLD           the installed release's manifests; may be repeated
  --to NEW             the next release's manifests; may be repeated
  --edited FILE        second manifests of the objects, to send over them as
                       edits; may be repeated
  --from-webhooks URL  where you run the old release's webhook server
  --to-webhooks URL    where you run the new release's webhook server
  --webhook-ca FILE    PEM certificates to trust for both, in place of the system's
  --schema-only        skip the webhooks that have no URL; without this flag, a
                       skipped webhook is "could not check"
` + sharedFlagsHelp + `
skew contacts only those two URLs, and never an address in a manifest.

Examples:
  kubectl get widgets -A -o yaml --show-managed-fields |
    skew upgrade --from v1.yaml --to v2.yaml --schema-only -
  skew upgrade --from v1.yaml --to v2.yaml --webhook-ca tls.crt samples/ \
    --from-webhooks https://localhost:9443 --to-webhooks https://localhost:9444
` + conventionsHelp,

	"version": `Print the version of skew, and of the Go and Kubernetes code built into it.

Usage:
  skew version
`,
}
