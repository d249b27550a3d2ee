package auditor

import (
	"fmt"
	"maps"
	"slices"

	"github.com/google/cel-go/common"
	"github.com/google/cel-go/common/ast"
	"github.com/google/cel-go/common/operators"
	"github.com/google/cel-go/parser"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	apiservercel "k8s.io/apiserver/pkg/cel"

	"github.com/kubeskew/skew/internal/jsontree"
	"github.com/kubeskew/skew/internal/schemas"
	"github.com/kubeskew/skew/internal/shape"
)

// rule is what the syntax of a CEL validation rule tells. Its paths start at
// the root of the object.
type rule struct {
	path jsontree.Path
	// text is the same for rules that differ only in layout, quotes or message.
	text            string
	optionalOldSelf bool

	transition bool            // it uses oldSelf
	branches   bool            // it has ||, && or ?:, which can absorb an error
	frozen     []jsontree.Path // fields that it compares with their old value
	reads      []jsontree.Path // fields that it fails to evaluate without
	tests      []jsontree.Path // fields whose presence it asks about
	onlyIf     []jsontree.Path // it passes if one of these is absent
}

// parseRules returns the rules of a schema, outermost first.
func parseRules(root *shape.Shape) ([]*rule, error) {
	// With no macros, has and all stay the calls that they look like.
	p, err := parser.NewParser(parser.EnableOptionalSyntax(true), parser.EnableIdentEscapeSyntax(true))
	var rules []*rule
	schemas.Walk(root, func(path jsontree.Path, s *shape.Shape) {
		for _, validation := range s.Schema.XValidations {
			if err == nil {
				var r *rule
				r, err = parseRule(p, path, validation)
				rules = append(rules, r)
			}
		}
	})
	return rules, err
}

func parseRule(p *parser.Parser, path jsontree.Path, validation apiextensionsv1.ValidationRule) (*rule, error) {
	tree, issues := p.Parse(common.NewTextSource(validation.Rule))
	if errs := issues.GetErrors(); len(errs) > 0 {
		return nil, fmt.Errorf("the rule %q on %s is not CEL: %s; correct it", validation.Rule, describe(path), errs[0].Message)
	}
	text, err := parser.Unparse(tree.Expr(), tree.SourceInfo(), parser.WrapOnOperators())
	if err != nil {
		text = validation.Rule
	}
	r := &rule{path: path, text: text, optionalOldSelf: validation.OptionalOldSelf != nil && *validation.OptionalOldSelf}
	vars := scope{"self": {path: path}, "oldSelf": {path: path, old: true}}
	r.inspect(tree.Expr(), vars)
	r.onlyIf = vars.preconditions(tree.Expr())
	return r, nil
}

func describe(path jsontree.Path) string {
	if len(path) == 0 {
		return "the root"
	}
	return path.String()
}

// reference is a field of the new or the old object.
type reference struct {
	path     jsontree.Path
	old      bool
	optional bool // reached with ?., so that absence is no error
}

// scope holds the variables that stand for fields.
type scope map[string]reference

// resolve returns the field that an expression names, if that is all it does.
func (s scope) resolve(e ast.Expr) (reference, bool) {
	switch e.Kind() {
	case ast.IdentKind:
		ref, ok := s[e.AsIdent()]
		return ref, ok
	case ast.SelectKind:
		return s.member(e.AsSelect().Operand(), unescape(e.AsSelect().FieldName()), false)
	case ast.CallKind:
		switch call := e.AsCall(); call.FunctionName() {
		case operators.OptSelect:
			key, _ := stringLiteral(call.Args()[1])
			return s.member(call.Args()[0], unescape(key), true)
		case operators.Index, operators.OptIndex:
			if key, ok := stringLiteral(call.Args()[1]); ok {
				return s.member(call.Args()[0], key, call.FunctionName() == operators.OptIndex)
			}
		case "value", "orValue":
			if call.IsMemberFunction() {
				return s.resolve(call.Target())
			}
		}
	}
	return reference{}, false
}

func (s scope) member(object ast.Expr, key string, optional bool) (reference, bool) {
	ref, ok := s.resolve(object)
	ref.path, ref.optional = ref.path.Child(jsontree.Field(key)), ref.optional || optional
	return ref, ok
}

func unescape(name string) string {
	if key, ok := apiservercel.Unescape(name); ok {
		return key
	}
	return name
}

func stringLiteral(e ast.Expr) (string, bool) {
	if e.Kind() != ast.LiteralKind {
		return "", false
	}
	text, ok := e.AsLiteral().Value().(string)
	return text, ok
}

// argsOf returns the arguments of e if it calls the given function or operator
// with that many.
func argsOf(e ast.Expr, function string, count int) []ast.Expr {
	if e.Kind() != ast.CallKind || e.AsCall().FunctionName() != function || len(e.AsCall().Args()) != count {
		return nil
	}
	return e.AsCall().Args()
}

// tested returns the field whose presence e asks about.
func (s scope) tested(e ast.Expr) (reference, bool) {
	if args := argsOf(e, "has", 1); args != nil {
		return s.resolve(args[0])
	}
	if args := argsOf(e, operators.In, 2); args != nil {
		if key, ok := stringLiteral(args[0]); ok {
			return s.member(args[1], key, false)
		}
	}
	if e.Kind() == ast.CallKind && e.AsCall().FunctionName() == "hasValue" && e.AsCall().IsMemberFunction() {
		return s.resolve(e.AsCall().Target())
	}
	return reference{}, false
}

// preconditions returns each x for which e has the form !has(x) || ..., or
// has(x) ? ... : true.
func (s scope) preconditions(e ast.Expr) []jsontree.Path {
	if args := argsOf(e, operators.LogicalOr, 2); args != nil {
		return slices.Concat(s.preconditions(args[0]), s.preconditions(args[1]))
	}
	args := argsOf(e, operators.LogicalNot, 1)
	if c := argsOf(e, operators.Conditional, 3); c != nil && c[2].Kind() == ast.LiteralKind && c[2].AsLiteral().Value() == true {
		args = c
	}
	if args == nil {
		return nil
	}
	return s.implied(args[0])
}

// implied returns the fields that are present if e is true.
func (s scope) implied(e ast.Expr) []jsontree.Path {
	if args := argsOf(e, operators.LogicalAnd, 2); args != nil {
		return slices.Concat(s.implied(args[0]), s.implied(args[1]))
	}
	if ref, ok := s.tested(e); ok {
		return []jsontree.Path{ref.path}
	}
	return nil
}

// inspect records what an expression does with the object.
func (r *rule) inspect(e ast.Expr, vars scope) {
	if ref, ok := vars.tested(e); ok {
		r.tests = append(r.tests, ref.path)
		// Asking about a field reads its parents, or with ?. asks about them too.
		for i := 0; ref.optional && i < len(ref.path); i++ {
			r.tests = append(r.tests, ref.path[:i])
		}
		ref.path = ref.path[:max(len(ref.path)-1, 0)]
		r.read(ref)
		return
	}
	if ref, ok := vars.resolve(e); ok {
		r.read(ref)
	}
	var children []ast.Expr
	switch e.Kind() {
	case ast.SelectKind:
		children = append(children, e.AsSelect().Operand())
	case ast.ListKind:
		children = e.AsList().Elements()
	case ast.MapKind:
		for _, entry := range e.AsMap().Entries() {
			children = append(children, entry.AsMapEntry().Key(), entry.AsMapEntry().Value())
		}
	case ast.CallKind:
		children, vars = r.inspectCall(e.AsCall(), vars)
	}
	for _, child := range children {
		r.inspect(child, vars)
	}
}

func (r *rule) read(ref reference) {
	r.transition = r.transition || ref.old
	if !ref.optional {
		r.reads = append(r.reads, ref.path)
	}
}

// inspectCall returns the arguments that are left to inspect, and their scope.
func (r *rule) inspectCall(call ast.CallExpr, vars scope) ([]ast.Expr, scope) {
	args := call.Args()
	if call.IsMemberFunction() {
		r.inspect(call.Target(), vars)
	}
	switch call.FunctionName() {
	case operators.LogicalOr, operators.LogicalAnd, operators.Conditional:
		r.branches = true
	case operators.Equals:
		left, leftOK := vars.resolve(args[0])
		right, rightOK := vars.resolve(args[1])
		if leftOK && rightOK && left.old != right.old && slices.Equal(left.path, right.path) {
			r.frozen = append(r.frozen, left.path)
		}
	case operators.All, operators.Exists, operators.ExistsOne, operators.Filter, operators.Map:
		if len(args) != 2 || args[0].Kind() != ast.IdentKind || !call.IsMemberFunction() {
			break
		}
		list, known := vars.resolve(call.Target())
		vars = maps.Clone(vars)
		delete(vars, args[0].AsIdent())
		if known {
			vars[args[0].AsIdent()] = reference{path: list.path.Child(jsontree.Each()), old: list.old}
		}
		return args[1:], vars
	}
	return args, vars
}
