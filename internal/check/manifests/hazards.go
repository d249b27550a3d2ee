package manifests

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"

	"github.com/google/cel-go/common/ast"
	"github.com/google/cel-go/common/operators"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/utils/ptr"

	"github.com/kubeskew/skew/internal/check/finding"
	"github.com/kubeskew/skew/internal/fieldtype"
	"github.com/kubeskew/skew/internal/jsontree"
	"github.com/kubeskew/skew/internal/release/schemas"
)

// This file finds where a CEL rule can fail to evaluate. The API server forgives a rule
// that is false for an unchanged value, but never one that ends in an error.
//
// The walk carries what is known wherever an expression's error counts. In
// `!has(self.a) || int(self.a) > 0`, an error on the right is absorbed unless the left is
// false, so a is known to be present there; nothing says that it is a number. With has
// in place of !has, nothing is known of a, and reading it is a hazard too.

// hazard is one way for a rule to fail.
type hazard struct {
	// field is the value at fault, if the rule names one.
	field jsontree.Path
	// does says what the rule does, as in "divides by", and guard what would make it safe.
	does  string
	guard finding.Remedy
	// absent is set if the field may be missing.
	absent bool
}

func (h hazard) equal(other hazard) bool {
	return h.does == other.does && slices.Equal(h.field, other.field)
}

// parsers are the functions that fail on a text of the wrong form, each with its test.
var parsers = map[string]string{
	"duration": "matches", "timestamp": "matches", "int": "matches", "uint": "matches", "double": "matches", "bool": "matches",
	"url": "isURL", "quantity": "isQuantity", "cidr": "isCIDR", "ip": "isIP", "semver": "isSemver",
}

// hazardFinder walks one rule, for objects that were valid under was and are read under now.
type hazardFinder struct {
	rule     *rule
	was, now *fieldtype.Shape
	found    []hazard
}

// hazards returns the ways in which r can fail to evaluate on a stored object.
func (r *rule) hazards(was, now *fieldtype.Shape) []hazard {
	h := &hazardFinder{rule: r, was: was, now: now}
	h.walk(r.expr, r.scope(), facts{})
	return h.found
}

// hazardsOfAsking returns the ways in which r can fail to learn that a field is absent.
func (r *rule) hazardsOfAsking(field jsontree.Path, was, now *fieldtype.Shape) []hazard {
	// A rule that asks with ?. is safe, and so has no such hazard among all of its own.
	return slices.DeleteFunc(r.hazards(was, now), func(h hazard) bool {
		return len(h.field) >= len(field) || !field.HasPrefix(h.field) || slices.ContainsFunc(r.onlyIf, h.field.Matches)
	})
}

func (h *hazardFinder) walk(e ast.Expr, vars scope, known facts) {
	if ref, ok := vars.tested(e); ok {
		ref.path = ref.path[:max(len(ref.path)-1, 0)] // Asking about a field reads its parents.
		h.read(ref, known)
		return
	}
	if ref, ok := vars.resolve(e); ok {
		h.read(ref, known)
		h.checkType(ref, known)
		return
	}
	if e.Kind() != ast.CallKind {
		for _, child := range children(e) {
			h.walk(child, vars, known)
		}
		return
	}
	call := e.AsCall()
	switch name, args := call.FunctionName(), call.Args(); name {
	case operators.LogicalAnd, operators.LogicalOr:
		counts := name == operators.LogicalAnd // the value of one side under which the other's error counts
		h.walk(args[0], vars, known.and(vars.given(args[1], counts)))
		h.walk(args[1], vars, known.and(vars.given(args[0], counts)))
		return
	case operators.Conditional:
		h.walk(args[0], vars, known)
		h.walk(args[1], vars, known.and(vars.given(args[0], true)))
		h.walk(args[2], vars, known.and(vars.given(args[0], false)))
		return
	case operators.Equals, operators.NotEquals, operators.In, "type", "string", "int":
		// These take an integer as well as a string.
		for _, arg := range args {
			if ref, ok := vars.resolve(arg); ok {
				known = known.and(facts{tested: []test{{"type", ref.path}}})
			}
		}
	}
	h.checkCall(call, vars, known)
	if body, inner := vars.enter(call); body != nil {
		h.walk(call.Target(), vars, known)
		h.walk(body, inner, known)
		return
	}
	for _, child := range children(e) {
		h.walk(child, vars, known)
	}
}

// read notes the first field on the way to ref that a stored object may lack.
func (h *hazardFinder) read(ref reference, known facts) {
	for i := len(h.rule.path); i < len(ref.path) && !ref.optional; i++ {
		parent, step, path := h.was.At(ref.path[:i]), ref.path[i], ref.path[:i+1]
		switch {
		case !step.IsField() || slices.ContainsFunc(known.present, path.Matches):
		case parent == nil:
			return // What is inside a new field was not stored.
		case !alwaysSet(parent, step.Key) && h.now.At(path).Default() == nil:
			h.found = append(h.found, hazard{field: path, does: "reads", guard: finding.ForMaybeAbsent, absent: true})
			return
		case h.now.At(path) != nil && h.now.At(path).Nullable && h.now.At(path).Schema != nil && !known.has(path, comparison):
			h.found = append(h.found, hazard{field: path, does: "reads the nullable", guard: finding.ForMaybeAbsent})
			return
		}
	}
}

// checkType notes an int-or-string that is used as only one of the two.
func (h *hazardFinder) checkType(ref reference, known facts) {
	if s := h.was.At(ref.path); s != nil && s.Type == fieldtype.IntOrString && !known.has(ref.path, "type") {
		h.found = append(h.found, hazard{field: ref.path, does: "assumes a type for the int-or-string", guard: finding.ForMaybeOtherType})
	}
}

// checkCall notes a function or an operator that fails for some values.
func (h *hazardFinder) checkCall(call ast.CallExpr, vars scope, known facts) {
	name, operand := call.FunctionName(), subjectOf(call)
	if name == operators.Divide || name == operators.Modulo {
		operand = call.Args()[1]
	}
	field, isDirect, dependsOnObject := vars.source(operand)
	stored := h.was.At(field)
	if !dependsOnObject || stored == nil {
		return
	}
	rules := cmp.Or(stored.Schema, &apiextensionsv1.JSONSchemaProps{})
	risk := hazard{field: field}
	var safe bool
	switch name {
	case operators.Divide, operators.Modulo:
		risk.does, risk.guard = "divides by", finding.ForMaybeZero
		safe = stored.Type == fieldtype.Number || known.has(field, comparison, "size") || (isDirect && !schemas.Allows(stored, jsontree.NewInt(0)) && stored.Type == fieldtype.Integer)
	case operators.Index:
		risk.does, risk.guard = "takes an item of", finding.ForMaybeNoItem
		index, isNumber := intLiteral(call.Args()[1])
		_, isKey := stringLiteral(call.Args()[1])
		overOwnKeys := isKeyOf(call.Args()[1], field, vars)
		alwaysThere := isNumber && ((isDirect && index < ptr.Deref(rules.MinItems, 0)) || (index == 0 && stored.Type == fieldtype.String))
		safe = isKey || overOwnKeys || alwaysThere || known.has(field, "size", operators.In, "contains", "matches")
	case "min", "max":
		risk.does, risk.guard = "takes the "+name+" of", finding.ForMaybeEmpty
		safe = stored.Type != fieldtype.List || ptr.Deref(rules.MinItems, 0) > 0 || known.has(field, "size")
	case "substring", "charAt":
		risk.does, risk.guard = "takes a part of", finding.ForMaybeEmpty
		safe = known.has(field, "size", "startsWith", "endsWith", "contains", "matches")
	default:
		test, parses := parsers[name]
		risk.does, risk.guard = fmt.Sprintf("calls %s() on", name), finding.ForMaybeUnparsable.With(test)
		// With a format, CEL is given the parsed value.
		isText := (stored.Type == fieldtype.String || stored.Type == fieldtype.IntOrString || stored.Type == fieldtype.Any) && !isParsed(rules.Format)
		safe = !parses || !isText || known.has(field, test, "matches") || (isDirect && alwaysParses(name, stored))
	}
	if !safe {
		h.found = append(h.found, risk)
	}
}

// isKeyOf reports whether e is the variable of a loop over the field.
func isKeyOf(e ast.Expr, field jsontree.Path, vars scope) bool {
	ref, ok := vars.resolve(e)
	return ok && slices.Equal(ref.path, field.Child(jsontree.Each()))
}

// isParsed reports whether the API server parses strings of a format before CEL sees them.
func isParsed(format string) bool {
	return slices.Contains([]string{"duration", "date", "date-time", "byte"}, format)
}

// forms are patterns for texts that a function is sure to parse, short of overflow.
var forms = map[string]string{
	"duration": `^[-+]?(0|(([0-9]+(\.[0-9]*)?|\.[0-9]+)(ns|us|µs|ms|s|m|h))+)$`,
	"int":      `^[-+]?[0-9]+$`,
	"uint":     `^[0-9]+$`,
	"double":   `^[-+]?([0-9]+(\.[0-9]*)?|\.[0-9]+)$`,
	// As controller-gen writes it for a resource.Quantity.
	"quantity": `^(\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))))?$`,
}

// alwaysParses reports whether the old schema let in only texts that a function parses.
func alwaysParses(function string, s *fieldtype.Shape) bool {
	form, known := forms[function]
	if s.Schema == nil {
		return false
	}
	if format := s.Schema.Format; (function == "cidr" && format == "cidr") || (function == "ip" && (format == "ipv4" || format == "ipv6")) {
		return true
	}
	if members := schemas.Enum(s); known && len(members) > 0 {
		return !slices.ContainsFunc(members, func(v *jsontree.Value) bool { return !regexp.MustCompile(form).MatchString(v.Text()) })
	}
	return known && s.Schema.Pattern == form
}
