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
	sharedFlagsHelp = `  -o FORMAT            text (the default), json, markdown, sarif or github
  --strict             exit 1 on warnings too, and on what was not judged
  --ignore PATTERN     accept what matches ID[@CRD[/VERSION]][=PATH], such as
                       field-removed=spec.legacy; may be repeated
` + inputFlagsHelp
	inputFlagsHelp = `  --exclude PATTERN    leave out the files and folders of this name, such as
                       templates or '*-patch.yaml'; may be repeated
  --skip-invalid       go by the rest if a file is broken, or the old release
                       refuses an object; without this flag, that exits 2
`
	clusterFlagsHelp = `  --kubeconfig FILE    as for kubectl, and so is the variable KUBECONFIG
  --context NAME       as for kubectl
  -n, --namespace NAME read only this namespace's objects (default all)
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
  skew upgrade --cluster --to NEW [--schema-only]
  skew snapshot [--children] MANIFESTS...
  skew completion bash|zsh|fish|powershell
  skew version
  skew help COMMAND

Examples:
  helm template --include-crds ./chart | skew audit -
  skew audit --from v1.yaml v2.yaml
  skew upgrade --cluster --to v2.yaml --schema-only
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
  skew upgrade --from FIXTURE --to NEW [--schema-only]
  skew upgrade --cluster --to NEW [--schema-only]

Flags:
  --from OLD           the installed release's manifests, or a fixture, which
                       brings its objects; may be repeated
  --cluster            read the installed release and its objects from a cluster
` + clusterFlagsHelp + `  --to NEW             the next release's manifests; may be repeated
  --edited FILE        second manifests of the objects, to send over them as
                       edits; may be repeated
  --from-webhooks URL  where you run the old release's webhook server
  --to-webhooks URL    where you run the new release's webhook server
  --webhook-ca FILE    PEM certificates to trust for both, in place of the system's
  --schema-only        skip the webhooks that have no URL; without this flag, a
                       skipped webhook is "could not check"
  --show-values        print the objects' values, and all that webhooks and the
                       API server say of them. A Secret's are never printed
` + sharedFlagsHelp + `
skew contacts only those two URLs and, with --cluster, the API server, from which
it only reads. It never contacts an address in a manifest.

Examples:
  skew upgrade --cluster --context staging --to v2.yaml --schema-only
  skew upgrade --from v1.yaml --to v2.yaml --webhook-ca tls.crt samples/ \
    --from-webhooks https://localhost:9443 --to-webhooks https://localhost:9444
` + conventionsHelp,

	"snapshot": `Print a fixture of the live CRDs that the manifests name, with their webhook
configurations, policies and objects. It only reads. The objects are written
whole, with any credentials in them.

Usage:
  skew snapshot [--children] MANIFESTS...

Flags:
  --children           add what the objects own, for package golden/rollout. A
                       Secret is written without its data and annotations,
                       and left out if you may not list Secrets
  --show-values        print the API server's errors whole, which may quote objects
` + clusterFlagsHelp + inputFlagsHelp + `
Examples:
  skew snapshot v1.yaml > staging.yaml
  skew upgrade --from staging.yaml --to v2.yaml --schema-only
  skew snapshot --children -n demo v1.yaml > testdata/releases/v1.yaml
` + conventionsHelp,

	"completion": `Print the script that completes commands and flags in a shell.

Usage:
  skew completion bash|zsh|fish|powershell

Example:
  source <(skew completion bash)
`,

	"version": `Print the version of skew, and of the Go and Kubernetes code built into it.

Usage:
  skew version
`,
}
