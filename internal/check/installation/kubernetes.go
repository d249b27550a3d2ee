package installation

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/google/cel-go/cel"
	"k8s.io/apimachinery/pkg/util/version"

	"github.com/kubeskew/skew/internal/check/finding"
	"github.com/kubeskew/skew/internal/check/quoting"
	"github.com/kubeskew/skew/internal/cluster/memory/admit"
	"github.com/kubeskew/skew/internal/cluster/memory/custom"
	"github.com/kubeskew/skew/internal/cluster/memory/registry"
	"github.com/kubeskew/skew/internal/fieldtype"
	"github.com/kubeskew/skew/internal/jsontree"
	"github.com/kubeskew/skew/internal/release"
)

// This file observes the CEL that an earlier Kubernetes than the linked one would not compile.

// oldestImitated is the first version for which k8s.io/apiserver says what CEL it has.
var oldestImitated = version.MajorMinor(1, 27)

// usesOptionalOldSelf matches a rule that compiles only with optionalOldSelf.
var usesOptionalOldSelf = regexp.MustCompile(`\boldSelf\s*\.\s*(hasValue|value|or|orValue|optMap|optFlatMap)\s*\(`)

func (o *observer) checkKubernetes() {
	kubernetes := o.server.Kubernetes
	if kubernetes == nil || kubernetes.Minor() >= registry.Linked.Minor() {
		return
	}
	if !kubernetes.AtLeast(oldestImitated) {
		o.observe(finding.Observation{
			ID: finding.Unchecked, Unjudged: true, Place: finding.Place{Object: "Kubernetes " + kubernetes.String()}, Remedy: finding.ForOtherKubernetes,
			Problem: fmt.Sprintf("It is older than %s, so there is no telling which rules it takes, or how it validates", oldestImitated),
		})
		return
	}
	refusalOf := newExpressionCheck(kubernetes)
	report := func(about *release.Object, id, apiVersion string, path jsontree.Path, expression, why string) {
		o.add(about, finding.Observation{
			ID: id, Certainty: finding.Certain, Place: finding.Place{Version: apiVersion}, Versions: []string{apiVersion}, Path: path,
			Problem: fmt.Sprintf("Kubernetes %s refuses the expression %q: %s", kubernetes, quoting.Shipped(expression), why),
			Remedy:  finding.ForNewerCEL, OwnAdvice: finding.AdviceNewerKubernetes,
		})
	}
	for _, crd := range o.To.CRDs {
		isStored, next := map[string]bool{"": true}, o.To.Bundle.Get(release.CRDID(crd.Name))
		walk(o.From.CRD(crd.Name), func(_ string, _ jsontree.Path, s *fieldtype.Shape) {
			for _, rule := range s.Schema.XValidations {
				isStored[rule.Rule], isStored[rule.MessageExpression] = true, true
			}
		})
		walk(crd, func(apiVersion string, path jsontree.Path, s *fieldtype.Shape) {
			for _, rule := range s.Schema.XValidations {
				for _, expression := range slices.DeleteFunc([]string{rule.Rule, rule.MessageExpression}, func(e string) bool { return isStored[e] }) {
					if why := refusalOf(expression); why != "" {
						report(next, finding.CRDRefused, apiVersion, path, expression, why)
					} else if !custom.Ratchets(kubernetes, false) && usesOptionalOldSelf.MatchString(expression) {
						report(next, finding.CRDRefused, apiVersion, path, expression, "optionalOldSelf needs 1.30")
					}
				}
			}
		})
	}
	for _, next := range o.applied() {
		if !release.IsAdmission(next.Document.Kind) {
			continue
		}
		stored := expressionsOf(o.Before.Get(next.ID))
		for _, e := range expressionsOf(next) {
			if why := refusalOf(e.text); why != "" && !slices.ContainsFunc(stored, func(old expression) bool { return old.text == e.text }) {
				report(next, finding.InstallRefused, "", e.path, e.text, why)
			}
		}
	}
}

type expression struct {
	path jsontree.Path
	text string
}

// expressionsOf takes a policy or a webhook configuration, or nil.
func expressionsOf(o *release.Object) (all []expression) {
	if o == nil {
		return nil
	}
	o.Value.With("metadata", nil).Leaves(nil, func(path jsontree.Path, v *jsontree.Value) {
		if strings.HasSuffix(strings.ToLower(path[len(path)-1].Key), "expression") {
			all = append(all, expression{slices.Clone(path), v.Text()})
		}
	})
	return all
}

// newExpressionCheck returns a function that says why a version refuses a new expression that
// today's takes, or returns "". Types are left open, since only the functions differ.
func newExpressionCheck(kubernetes *version.Version) func(expression string) string {
	var variables []cel.EnvOption
	for _, name := range strings.Fields("self oldSelf object oldObject request params variables namespaceObject authorizer") {
		variables = append(variables, cel.Variable(name, cel.DynType))
	}
	// A server takes only the functions of the version before it, so that it can be rolled back.
	environments := admit.CELEnvironment(kubernetes.SubtractMinor(1))
	then, _ := environments.NewExpressionsEnv().Extend(variables...) // The names are free.
	today, _ := environments.StoredExpressionsEnv().Extend(variables...)
	return func(expression string) string {
		if _, issues := then.Compile(expression); issues.Err() != nil {
			if _, lasting := today.Compile(expression); lasting.Err() == nil {
				return strings.TrimSuffix(issues.Errors()[0].Message, " (in container '')")
			}
		}
		return ""
	}
}
