package main

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/kubeskew/skew/internal/release"
)

// This file writes the kubectl commands that move objects to another storage version. Nothing runs them.

// retire returns the steps that free the cluster of every version that the new CRD lacks.
func (a adviser) retire(name string) advice {
	old, next := a.from.CRD(name), a.to.CRD(name)
	if old == nil || next == nil || !hasPlainNames(old) {
		return advice{}
	}
	inBoth := func(version string) bool { return old.Serves(version) && next.Version(version) != nil }
	candidates := []string{old.Storage, next.Storage}
	var retired []string
	for _, v := range old.Versions {
		if candidates = append(candidates, v.Name); next.Version(v.Name) == nil {
			retired = append(retired, v.Name)
		}
	}
	i := slices.IndexFunc(candidates, inBoth)
	if i < 0 {
		return advice{text: "first install a release that serves both the old version and the new one, and check again"}
	}
	target := candidates[i]
	var steps []string
	if target != old.Storage {
		// The API server takes a moment to write in the new version.
		steps = append(steps, a.kubectl("patch", "crd", name, "--type=json", "-p", storagePatch(old, target)), "sleep 5")
	}
	return advice{
		text:     fmt.Sprintf("before you upgrade, move every object to %s with the commands below, and stop using %s", target, strings.Join(retired, " and ")),
		commands: a.script(steps, old, target, retired),
	}
}

// moveStorage returns the steps that finish a move to the new release's storage version.
func (a adviser) moveStorage(name string) advice {
	next := a.to.CRD(name)
	if next == nil || !hasPlainNames(next) || !next.Serves(next.Storage) {
		return advice{}
	}
	return advice{
		text:     fmt.Sprintf("after you upgrade, and once you need no rollback, move every object to %s with the commands below", next.Storage),
		commands: a.script(nil, next, next.Storage, nil),
	}
}

// hasPlainNames reports whether a CRD's names are such as a server takes, and so can go into a template.
func hasPlainNames(crd *release.CRD) bool {
	isOdd := func(name string) bool { return len(validation.IsDNS1123Subdomain(name)) > 0 }
	return !isOdd(crd.Name) && !isOdd(crd.Plural) && !isOdd(crd.Kind.Group) &&
		!slices.ContainsFunc(crd.Versions, func(v *release.Version) bool { return isOdd(v.Name) })
}

// storagePatch makes target the storage version. Its tests fail if the live CRD has another order of versions.
func storagePatch(crd *release.CRD, target string) string {
	var ops []string
	for i, v := range crd.Versions {
		if v.Name == crd.Storage || v.Name == target {
			ops = append(ops, fmt.Sprintf(`{"op":"test","path":"/spec/versions/%d/name","value":%q},{"op":"replace","path":"/spec/versions/%[1]d/storage","value":%[3]t}`, i, v.Name, v.Name == target))
		}
	}
	return "[" + strings.Join(ops, ",") + "]"
}

// script patches every object, which stores it anew, and then tells the CRD that none is left
// in another version. Each step runs only if the last has passed.
//
// kubectl prints the patch of each object, so that no other program is needed. It is empty, but
// for the managedFields entries of a retired version. Those are relabelled and not removed, so
// that their field managers keep what they own.
func (a adviser) script(steps []string, crd *release.CRD, target string, retired []string) string {
	template := `{{range .items}}{{or .metadata.namespace "default"}} {{.metadata.name}} [{"op":"test","path":"/metadata/uid","value":"{{.metadata.uid}}"}`
	if len(retired) > 0 {
		var apiVersions []string
		for _, version := range retired {
			apiVersions = append(apiVersions, fmt.Sprintf("%q", crd.Kind.Group+"/"+version))
		}
		const path = `"path":"/metadata/managedFields/{{$i}}/apiVersion"`
		template += fmt.Sprintf(`{{range $i, $m := .metadata.managedFields}}{{if eq $m.apiVersion %s}},{"op":"test",%s,"value":"{{$m.apiVersion}}"},{"op":"replace",%[2]s,"value":%q}{{end}}{{end}}`,
			strings.Join(apiVersions, " "), path, crd.Kind.Group+"/"+target)
	}
	template += `]{{"\n"}}{{end}}`
	resource := crd.Plural + "." + target + "." + crd.Kind.Group
	return strings.Join(append(steps,
		"objects=$("+a.kubectl("get", resource, "--all-namespaces", "--show-managed-fields", "-o", "go-template="+template)+")",
		`printf '%s\n' "$objects" | (while read -r namespace name patch; do [ -z "$name" ] || `+a.kubectl("patch", resource)+` "$name" -n "$namespace" --type=json -p "$patch" || exit; done)`,
		a.kubectl("patch", "crd", crd.Name, "--subresource=status", "--type=merge", "-p", fmt.Sprintf(`{"status":{"storedVersions":[%q]}}`, target)),
	), " &&\n")
}

func (a adviser) kubectl(args ...string) string {
	words := []string{"kubectl"}
	if a.kubeconfig != "" {
		words = append(words, quote("--kubeconfig="+a.kubeconfig))
	}
	if a.context != "" {
		words = append(words, quote("--context="+a.context))
	}
	for _, arg := range args {
		words = append(words, quote(arg))
	}
	return strings.Join(words, " ")
}

var plainWord = regexp.MustCompile(`^[\w@%+=:,./-]+$`)

// quote returns text as one word of a POSIX shell.
func quote(text string) string {
	if plainWord.MatchString(text) {
		return text
	}
	return "'" + strings.ReplaceAll(text, "'", `'\''`) + "'"
}
