package manifests

import (
	"slices"

	"github.com/google/cel-go/common/ast"
	"github.com/google/cel-go/common/operators"

	"github.com/kubeskew/skew/internal/jsontree"
)

// facts are what is known of the object at some place in a rule.
type facts struct {
	present []jsontree.Path
	// tested are the fields that some function has vouched for, by its name.
	tested []test
}

type test struct {
	by    string
	field jsontree.Path
}

func (f facts) and(more facts) facts {
	return facts{slices.Concat(f.present, more.present), slices.Concat(f.tested, more.tested)}
}

func (f facts) has(field jsontree.Path, by ...string) bool {
	return slices.ContainsFunc(f.tested, func(t test) bool { return slices.Contains(by, t.by) && t.field.Matches(field) })
}

const comparison = "comparison"

// given returns what is known if e has the value.
func (s scope) given(e ast.Expr, value bool) facts {
	if ref, ok := s.tested(e); ok {
		if !value {
			return facts{}
		}
		var f facts
		for i := range ref.path { // The parents are there too.
			f.present = append(f.present, ref.path[:i+1])
		}
		return f
	}
	if e.Kind() != ast.CallKind {
		return facts{}
	}
	call := e.AsCall()
	switch name, args := call.FunctionName(), call.Args(); name {
	case operators.LogicalNot:
		return s.given(args[0], !value)
	case operators.LogicalAnd, operators.LogicalOr:
		if value == (name == operators.LogicalAnd) {
			return s.given(args[0], value).and(s.given(args[1], value))
		}
		return facts{}
	case operators.All, operators.Exists:
		if body, inner := s.enter(call); body != nil && value == (name == operators.All) {
			return inner.given(body, value)
		}
		return facts{}
	case operators.Equals, operators.NotEquals, operators.Less, operators.LessEquals, operators.Greater, operators.GreaterEquals:
		return s.compared(args[0]).and(s.compared(args[1]))
	case operators.In:
		if ref, ok := s.resolve(args[1]); ok && value {
			return facts{tested: []test{{operators.In, ref.path}}}
		}
		return s.compared(args[0])
	}
	if ref, ok := s.resolve(subjectOf(call)); ok && value {
		return facts{tested: []test{{call.FunctionName(), ref.path}}}
	}
	return facts{}
}

// compared returns what a comparison of e is taken to settle, whichever way it goes.
func (s scope) compared(e ast.Expr) facts {
	if _, ok := s.tested(e); ok { // as in has(self.a) == has(self.b)
		return s.given(e, true)
	}
	if ref, ok := s.resolve(e); ok {
		return facts{tested: []test{{comparison, ref.path}}}
	}
	if e.Kind() == ast.CallKind {
		if ref, ok := s.resolve(subjectOf(e.AsCall())); ok { // as in size(self.a) or type(self.a)
			return facts{tested: []test{{e.AsCall().FunctionName(), ref.path}}}
		}
	}
	return facts{}
}

// subjectOf returns what a call is on, whether it is written f(x) or x.f(). For a call
// with no argument, that is an expression of no kind.
func subjectOf(call ast.CallExpr) ast.Expr {
	switch {
	case call.IsMemberFunction():
		return call.Target()
	case len(call.Args()) > 0:
		return call.Args()[0]
	}
	return ast.NewExprFactory().NewUnspecifiedExpr(0)
}
