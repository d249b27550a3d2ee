package manifests

import (
	"maps"
	"slices"

	"github.com/google/cel-go/common/ast"
	"github.com/google/cel-go/common/operators"
	apiservercel "k8s.io/apiserver/pkg/cel"

	"github.com/kubeskew/skew/internal/jsontree"
)

// This file reads the syntax tree of a CEL expression.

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

func intLiteral(e ast.Expr) (int64, bool) {
	if e.Kind() != ast.LiteralKind {
		return 0, false
	}
	n, ok := e.AsLiteral().Value().(int64)
	return n, ok
}

// children returns the parts of an expression.
func children(e ast.Expr) []ast.Expr {
	var parts []ast.Expr
	switch e.Kind() {
	case ast.SelectKind:
		parts = append(parts, e.AsSelect().Operand())
	case ast.ListKind:
		parts = e.AsList().Elements()
	case ast.MapKind:
		for _, entry := range e.AsMap().Entries() {
			parts = append(parts, entry.AsMapEntry().Key(), entry.AsMapEntry().Value())
		}
	case ast.CallKind:
		if e.AsCall().IsMemberFunction() {
			parts = append(parts, e.AsCall().Target())
		}
		parts = append(parts, e.AsCall().Args()...)
	}
	return parts
}

// enter returns the body of a loop such as list.all(x, body), and the scope in it. For
// any other call, the body is nil.
func (s scope) enter(call ast.CallExpr) (body ast.Expr, inner scope) {
	isLoop := slices.Contains([]string{operators.All, operators.Exists, operators.ExistsOne, operators.Filter, operators.Map}, call.FunctionName())
	args := call.Args()
	if !isLoop || !call.IsMemberFunction() || len(args) != 2 || args[0].Kind() != ast.IdentKind {
		return nil, nil
	}
	inner = maps.Clone(s)
	delete(inner, args[0].AsIdent())
	if list, known := s.resolve(call.Target()); known {
		inner[args[0].AsIdent()] = reference{path: list.path.Child(jsontree.Each()), old: list.old}
	}
	return args[1], inner
}

// source returns the first field that e is computed from, and whether e is just that field.
func (s scope) source(e ast.Expr) (field jsontree.Path, isDirect, ok bool) {
	if ref, ok := s.resolve(e); ok {
		return ref.path, true, true
	}
	for _, child := range children(e) {
		if field, _, ok := s.source(child); ok {
			return field, false, true
		}
	}
	return nil, false, false
}
