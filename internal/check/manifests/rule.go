package manifests

import (
	"fmt"
	"slices"

	"github.com/google/cel-go/common"
	"github.com/google/cel-go/common/ast"
	"github.com/google/cel-go/common/operators"
	"github.com/google/cel-go/parser"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"

	"github.com/kubeskew/skew/internal/fieldtype"
	"github.com/kubeskew/skew/internal/jsontree"
	"github.com/kubeskew/skew/internal/release/schemas"
)

// rule is what the syntax of a CEL validation rule tells. Its paths start at
// the root of the object.
type rule struct {
	path jsontree.Path
	// text is the same for rules that differ only in layout, quotes or message.
	text            string
	optionalOldSelf bool
	expr            ast.Expr
	source          *ast.SourceInfo

	transition bool            // it uses oldSelf
	branches   bool            // it has ||, && or ?:, which can absorb an error
	frozen     []jsontree.Path // fields that it compares with their old value
	reads      []jsontree.Path // fields whose values it uses
	onlyIf     []jsontree.Path // it passes if one of these is absent
	// passesOnCreate is set if it has the form !oldSelf.hasValue() || ...
	passesOnCreate bool
}

// parseRules returns the rules of a schema, outermost first.
func parseRules(root *fieldtype.Shape) ([]*rule, error) {
	// With no macros, has and all stay the calls that they look like.
	p, err := parser.NewParser(parser.EnableOptionalSyntax(true), parser.EnableIdentEscapeSyntax(true))
	var rules []*rule
	schemas.Walk(root, func(path jsontree.Path, s *fieldtype.Shape) {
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
	r.expr, r.source = tree.Expr(), tree.SourceInfo()
	r.inspect(r.expr, r.scope())
	r.onlyIf = r.scope().preconditions(r.expr)
	r.passesOnCreate = slices.ContainsFunc(r.onlyIf, func(p jsontree.Path) bool { return slices.Equal(p, path) })
	return r, nil
}

func (r *rule) scope() scope {
	return scope{"self": {path: r.path}, "oldSelf": {path: r.path, old: true}}
}

func describe(path jsontree.Path) string {
	if len(path) == 0 {
		return "the root"
	}
	return path.String()
}

// inspect records what an expression does with the object.
func (r *rule) inspect(e ast.Expr, vars scope) {
	if ref, ok := vars.tested(e); ok {
		r.transition = r.transition || ref.old
		return
	}
	if ref, ok := vars.resolve(e); ok {
		r.transition, r.reads = r.transition || ref.old, append(r.reads, ref.path)
	}
	if e.Kind() == ast.CallKind {
		call := e.AsCall()
		r.inspectOperator(call, vars)
		if body, inner := vars.enter(call); body != nil {
			r.inspect(call.Target(), vars)
			r.inspect(body, inner)
			return
		}
	}
	for _, child := range children(e) {
		r.inspect(child, vars)
	}
}

func (r *rule) inspectOperator(call ast.CallExpr, vars scope) {
	switch call.FunctionName() {
	case operators.LogicalOr, operators.LogicalAnd, operators.Conditional:
		r.branches = true
	case operators.Equals:
		left, leftOK := vars.resolve(call.Args()[0])
		right, rightOK := vars.resolve(call.Args()[1])
		if leftOK && rightOK && left.old != right.old && slices.Equal(left.path, right.path) {
			r.frozen = append(r.frozen, left.path)
		}
	}
}
