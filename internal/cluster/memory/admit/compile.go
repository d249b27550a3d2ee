package admit

import (
	"cmp"
	"reflect"
	"slices"
	"strings"
	"sync"

	registrationv1 "k8s.io/api/admissionregistration/v1"
	"k8s.io/apimachinery/pkg/util/json"
	"k8s.io/apimachinery/pkg/util/validation/field"
	"k8s.io/apimachinery/pkg/util/version"
	plugincel "k8s.io/apiserver/pkg/admission/plugin/cel"
	"k8s.io/apiserver/pkg/admission/plugin/policy/mutating"
	"k8s.io/apiserver/pkg/admission/plugin/policy/mutating/patch"
	"k8s.io/apiserver/pkg/admission/plugin/policy/validating"
	"k8s.io/apiserver/pkg/admission/plugin/webhook/matchconditions"
	"k8s.io/apiserver/pkg/cel/environment"

	"github.com/kubeskew/skew/internal/release"
)

// policy is a bound policy, compiled. It has the hook of its kind, without parameters.
type policy struct {
	*release.Policy
	validating validating.PolicyHook
	mutating   mutating.PolicyHook
}

// asksForAuthorization reports whether CEL asks what a service account may do. The
// replay allows everything, which is right only for its own administrator.
func asksForAuthorization(cel string) bool {
	return strings.Contains(cel, "authorizer.serviceAccount(")
}

// policyCompiler compiles the expressions of one policy, and gathers their errors.
type policyCompiler struct {
	*plugincel.CompositedCompiler
	variables plugincel.OptionalVariableDeclarations
	errs      field.ErrorList
}

func compilePolicy(p *release.Policy) (*policy, error) {
	composited, err := plugincel.NewCompositedCompiler(celEnvironment())
	if err != nil {
		return nil, err
	}
	spec := p.Validating.Spec
	c := &policyCompiler{CompositedCompiler: composited, variables: declarations(spec.ParamKind != nil)}
	if spec.MatchConstraints == nil || len(spec.MatchConstraints.ResourceRules) == 0 {
		c.errs = append(c.errs, field.Required(field.NewPath("spec", "matchConstraints", "resourceRules"), "list at least one"))
	}
	for i, v := range spec.Variables {
		result := c.CompileAndStoreVariable(&validating.Variable{Name: v.Name, Expression: v.Expression}, c.variables, environment.StoredExpressions)
		if result.Error != nil {
			c.note("variables", i, result.Error)
		}
	}
	var matcher matchconditions.Matcher
	if len(spec.MatchConditions) > 0 {
		conditions := compileEach(c, "matchConditions", c.variables, spec.MatchConditions, func(m registrationv1.MatchCondition) plugincel.ExpressionAccessor {
			return (*matchconditions.MatchCondition)(&m)
		})
		matcher = matchconditions.NewMatcher(conditions, spec.FailurePolicy, "policy", "validate", p.Document.Name)
	}
	compiled := &policy{Policy: p}
	if p.Mutating {
		compiled.mutating = c.mutatingHook(p, matcher)
	} else {
		compiled.validating, err = c.validatingHook(p, matcher)
	}
	return compiled, cmp.Or(err, invalid(p.Document, c.errs))
}

func (c *policyCompiler) note(list string, i int, err error) {
	c.errs = append(c.errs, field.Invalid(field.NewPath("spec", list).Index(i).Child("expression"), field.OmitValueType{}, err.Error()))
}

// compileEach compiles one expression for each item of a list in the policy's spec.
func compileEach[T any](c *policyCompiler, list string, variables plugincel.OptionalVariableDeclarations, items []T, expression func(T) plugincel.ExpressionAccessor) plugincel.ConditionEvaluator {
	expressions := make([]plugincel.ExpressionAccessor, len(items))
	for i, item := range items {
		expressions[i] = expression(item)
	}
	evaluator := c.CompileCondition(expressions, variables, environment.StoredExpressions)
	if len(evaluator.CompilationErrors()) > 0 { // It does not say whose they are.
		for i := range expressions {
			for _, err := range c.CompileCondition(expressions[i:i+1], variables, environment.StoredExpressions).CompilationErrors() {
				c.note(list, i, err)
			}
		}
	}
	return evaluator
}

func (c *policyCompiler) validatingHook(p *release.Policy, matcher matchconditions.Matcher) (validating.PolicyHook, error) {
	spec := p.Validating.Spec
	validations := compileEach(c, "validations", c.variables, spec.Validations, func(v registrationv1.Validation) plugincel.ExpressionAccessor {
		return &validating.ValidationCondition{Expression: v.Expression, Message: v.Message, Reason: v.Reason}
	})
	annotations := compileEach(c, "auditAnnotations", c.variables, spec.AuditAnnotations, func(a registrationv1.AuditAnnotation) plugincel.ExpressionAccessor {
		return &validating.AuditAnnotationCondition{Key: a.Key, ValueExpression: a.ValueExpression}
	})
	withoutAuthorizer := c.variables
	withoutAuthorizer.HasAuthorizer = false
	messages := compileEach(c, "validations", withoutAuthorizer, spec.Validations, func(v registrationv1.Validation) plugincel.ExpressionAccessor {
		if v.MessageExpression == "" {
			return nil
		}
		return &validating.MessageExpressionCondition{MessageExpression: v.MessageExpression}
	})
	hook := validating.PolicyHook{Policy: &p.Validating, Evaluator: newValidator(validations, matcher, annotations, messages, spec.FailurePolicy)}
	for _, b := range p.Bindings {
		if err := invalid(b.Document, validateActions(b.Spec.ValidationActions)); err != nil {
			return hook, err
		}
		hook.Bindings = append(hook.Bindings, &b.ValidatingAdmissionPolicyBinding)
	}
	return hook, nil
}

func validateActions(actions []registrationv1.ValidationAction) field.ErrorList {
	path := field.NewPath("spec", "validationActions")
	if len(actions) == 0 {
		return field.ErrorList{field.Required(path, "list Deny, Warn or Audit")}
	}
	var errs field.ErrorList
	if slices.Contains(actions, registrationv1.Deny) && slices.Contains(actions, registrationv1.Warn) {
		errs = append(errs, field.Invalid(path, actions, "list only one of Deny and Warn"))
	}
	for i, action := range actions {
		errs = append(errs, oneOf(path.Index(i), &action, registrationv1.Deny, registrationv1.Warn, registrationv1.Audit)...)
	}
	return errs
}

func (c *policyCompiler) mutatingHook(p *release.Policy, matcher matchconditions.Matcher) mutating.PolicyHook {
	hook := mutating.PolicyHook{Evaluator: mutating.PolicyEvaluator{Matcher: matcher}}
	variables := c.variables
	variables.HasPatchTypes = true
	for i, m := range p.Mutations {
		var expression plugincel.ExpressionAccessor
		var newPatcher func(plugincel.MutatingEvaluator) patch.Patcher
		switch {
		case m.JSONPatch != nil:
			expression, newPatcher = &patch.JSONPatchCondition{Expression: m.JSONPatch.Expression}, patch.NewJSONPatcher
		case m.ApplyConfiguration != nil:
			expression, newPatcher = &patch.ApplyConfigurationCondition{Expression: m.ApplyConfiguration.Expression}, patch.NewApplyConfigurationPatcher
		default:
			c.errs = append(c.errs, field.Required(field.NewPath("spec", "mutations").Index(i), "set jsonPatch or applyConfiguration"))
			continue
		}
		evaluator := c.CompileMutatingEvaluator(expression, variables, environment.StoredExpressions)
		for _, err := range evaluator.CompilationErrors() {
			c.note("mutations", i, err)
		}
		hook.Evaluator.Mutators = append(hook.Evaluator.Mutators, newPatcher(evaluator))
	}
	// The dispatcher takes v1beta1 or v1, by the release of k8s.io. Both have these fields.
	own := map[string]any{"mutations": p.Mutations, "reinvocationPolicy": p.Reinvocation}
	hook.Policy = recode[mutating.Policy](p.Validating, map[string]any{"spec": own})
	for _, b := range p.Bindings {
		hook.Bindings = append(hook.Bindings, recode[mutating.PolicyBinding](b.ValidatingAdmissionPolicyBinding))
	}
	return hook
}

// recode returns a T with the fields that the parts have, by way of JSON.
func recode[T any](parts ...any) *T {
	into := new(T)
	for _, part := range parts {
		_ = json.Unmarshal(encode(part), into) // A field has one type in all these API types.
	}
	return into
}

// conditionCompiler compiles the match conditions of webhooks.
var conditionCompiler = sync.OnceValue(func() plugincel.ConditionCompiler { return plugincel.NewConditionCompiler(celEnvironment()) })

func celEnvironment() *environment.EnvSet {
	return CELEnvironment(environment.DefaultCompatibilityVersion())
}

// CELEnvironment bridges MustBaseEnvSet, which lost a parameter in v0.35.
func CELEnvironment(compatibleWith *version.Version) *environment.EnvSet {
	var base any = environment.MustBaseEnvSet
	if withStrictCost, ok := base.(func(*version.Version, bool) *environment.EnvSet); ok {
		return withStrictCost(compatibleWith, true)
	}
	return base.(func(*version.Version) *environment.EnvSet)(compatibleWith)
}

// declarations bridges the field StrictCost, which must be set in v0.34 and is gone in v0.35.
func declarations(hasParams bool) plugincel.OptionalVariableDeclarations {
	d := plugincel.OptionalVariableDeclarations{HasParams: hasParams, HasAuthorizer: true}
	if strictCost := reflect.ValueOf(&d).Elem().FieldByName("StrictCost"); strictCost.IsValid() {
		strictCost.SetBool(true)
	}
	return d
}

// newValidator bridges NewValidator, which has gained a parameter by v0.37.
func newValidator(validations plugincel.ConditionEvaluator, matcher matchconditions.Matcher, annotations, messages plugincel.ConditionEvaluator, onFailure *registrationv1.FailurePolicyType) validating.Validator {
	type (
		evaluator     = plugincel.ConditionEvaluator
		failurePolicy = *registrationv1.FailurePolicyType
	)
	var constructor any = validating.NewValidator
	if withError, ok := constructor.(func(evaluator, matchconditions.Matcher, evaluator, evaluator, failurePolicy, error) validating.Validator); ok {
		return withError(validations, matcher, annotations, messages, onFailure, nil)
	}
	return constructor.(func(evaluator, matchconditions.Matcher, evaluator, evaluator, failurePolicy) validating.Validator)(validations, matcher, annotations, messages, onFailure)
}
