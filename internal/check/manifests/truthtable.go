package manifests

import (
	"slices"

	"github.com/google/cel-go/common/ast"
	"github.com/google/cel-go/common/operators"
)

// This file shows that a rule is looser than another where their shapes differ, by trying
// every outcome of the conditions that they are made of.
//
// `a ? c : true` and `a && b ? c : true` have the conditions a, b and c. No outcome of the
// three makes the first rule true and the second not, so the second is looser. A condition
// can also end in an error, which && and || may absorb, and ?: never does.

// maxConditions bounds the table, which has up to 3^n rows.
const maxConditions = 10

type truth int

const (
	isFalse truth = iota
	isTrue
	isError
)

func (t truth) not() truth { return [...]truth{isFalse: isTrue, isTrue: isFalse, isError: isError}[t] }

// formula gives the outcome of an expression from those of the table's conditions.
type formula func(row []truth) truth

// truthTable holds the conditions of some expressions.
type truthTable struct {
	conditions []term
	texts      []string
	mayFail    []bool
}

// impliesByTable reports whether conclusion is true wherever t is. The conditions that
// only the conclusion has are taken to evaluate, unless mayFail is set.
func (t term) impliesByTable(conclusion term, mayFail bool) bool {
	var table truthTable
	premise, concluded := table.formula(t, true), table.formula(conclusion, mayFail)
	if len(table.conditions) > maxConditions {
		return false
	}
	var narrower [][2]int // If the first is true, so is the second, as with x < 5 and x < 9.
	for i, a := range table.conditions {
		for j, b := range table.conditions {
			if i != j && a.implies(b) {
				narrower = append(narrower, [2]int{i, j})
			}
		}
	}
	row := make([]truth, len(table.conditions))
	isImpossible := func(pair [2]int) bool { return row[pair[0]] == isTrue && row[pair[1]] != isTrue }
	var holdsFrom func(i int) bool
	holdsFrom = func(i int) bool {
		if i == len(row) {
			return premise(row) != isTrue || concluded(row) == isTrue || slices.ContainsFunc(narrower, isImpossible)
		}
		for _, row[i] = range []truth{isFalse, isTrue, isError} {
			if (row[i] != isError || table.mayFail[i]) && !holdsFrom(i+1) {
				return false
			}
		}
		return true
	}
	return holdsFrom(0)
}

// formula adds the conditions of t to the table.
func (table *truthTable) formula(t term, mayFail bool) formula {
	part := func(e ast.Expr) formula { return table.formula(term{e, t.source}, mayFail) }
	if args := argsOf(t.Expr, operators.LogicalNot, 1); args != nil {
		return negation(part(args[0]))
	}
	if args := argsOf(t.Expr, operators.LogicalOr, 2); args != nil {
		return disjunction(part(args[0]), part(args[1]))
	}
	if args := argsOf(t.Expr, operators.LogicalAnd, 2); args != nil {
		return negation(disjunction(negation(part(args[0])), negation(part(args[1]))))
	}
	if args := argsOf(t.Expr, operators.Conditional, 3); args != nil {
		condition, then, otherwise := part(args[0]), part(args[1]), part(args[2])
		return func(row []truth) truth {
			return [...]truth{isFalse: otherwise(row), isTrue: then(row), isError: isError}[condition(row)]
		}
	}
	if args := argsOf(t.Expr, operators.NotEquals, 2); args != nil {
		return negation(part(ast.NewExprFactory().NewCall(0, operators.Equals, args...)))
	}
	text := t.String()
	if constant, ok := map[string]truth{"true": isTrue, "false": isFalse}[text]; ok {
		return func([]truth) truth { return constant }
	}
	i := slices.Index(table.texts, text)
	if i < 0 {
		i = len(table.texts)
		table.conditions, table.texts, table.mayFail = append(table.conditions, t), append(table.texts, text), append(table.mayFail, mayFail)
	}
	return func(row []truth) truth { return row[i] }
}

func negation(f formula) formula { return func(row []truth) truth { return f(row).not() } }

func disjunction(left, right formula) formula {
	return func(row []truth) truth {
		switch l, r := left(row), right(row); {
		case l == isTrue || r == isTrue:
			return isTrue
		case l == isError || r == isError:
			return isError
		}
		return isFalse
	}
}
