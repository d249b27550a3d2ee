package manifests

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/google/cel-go/common/ast"
	"github.com/google/cel-go/common/operators"
	"github.com/google/cel-go/parser"
)

// follows reports whether the syntax shows that r is true wherever one of the old rules is.
// mayFail says whether what it adds to them can fail to evaluate.
func (r *rule) follows(old []*rule, mayFail bool) bool {
	var premises []term
	for _, o := range old {
		// A rule with oldSelf did not run on create, so it vouches only for another such.
		if slices.Equal(o.path, r.path) && (!o.transition || (r.transition && (o.optionalOldSelf == r.optionalOldSelf))) {
			premises = append(premises, term{o.expr, o.source})
		}
	}
	var proves func(t term) bool
	proves = func(t term) bool {
		if left, right, ok := t.split(operators.LogicalAnd); ok && proves(left) && proves(right) {
			return true
		}
		return slices.ContainsFunc(premises, func(p term) bool { return p.implies(t) || p.impliesByTable(t, mayFail) })
	}
	return proves(term{r.expr, r.source})
}

// term is a part of a rule.
type term struct {
	ast.Expr
	source *ast.SourceInfo
}

func (t term) String() string {
	text, err := parser.Unparse(t.Expr, t.source, parser.WrapOnOperators())
	if err != nil {
		return fmt.Sprintf("%p", t.Expr) // It equals no other.
	}
	return text
}

func (t term) split(operator string) (left, right term, ok bool) {
	args := argsOf(t.Expr, operator, 2)
	if args == nil {
		return term{}, term{}, false
	}
	return term{args[0], t.source}, term{args[1], t.source}, true
}

// operands returns the parts of a || b || c, or t alone.
func (t term) operands(operator string) []term {
	if left, right, ok := t.split(operator); ok {
		return append(left.operands(operator), right.operands(operator)...)
	}
	return []term{t}
}

// implies reports whether other is sure to be true where t is.
func (t term) implies(other term) bool {
	fails := func(premise, conclusion term) bool { return !premise.implies(conclusion) }
	if cases := t.operands(operators.LogicalOr); len(cases) > 1 {
		return !slices.ContainsFunc(cases, func(c term) bool { return fails(c, other) })
	}
	if parts := other.operands(operators.LogicalAnd); len(parts) > 1 {
		return !slices.ContainsFunc(parts, func(p term) bool { return fails(t, p) })
	}
	if cases := other.operands(operators.LogicalOr); len(cases) > 1 {
		return slices.ContainsFunc(cases, t.implies)
	}
	if parts := t.operands(operators.LogicalAnd); len(parts) > 1 {
		return slices.ContainsFunc(parts, func(p term) bool { return p.implies(other) })
	}
	return t.String() == other.String() || t.isNarrowerBound(other) || t.isNarrowerChoice(other) || t.isStricterLoop(other)
}

// bound reads t as low < high or low <= high.
func (t term) bound() (low, high term, strict, ok bool) {
	for _, operator := range []string{operators.Less, operators.LessEquals, operators.Greater, operators.GreaterEquals} {
		if low, high, ok = t.split(operator); !ok {
			continue
		}
		if operator == operators.Greater || operator == operators.GreaterEquals {
			low, high = high, low
		}
		return low, high, operator == operators.Less || operator == operators.Greater, true
	}
	return term{}, term{}, false, false
}

// isNarrowerBound is true for x < 5 and x <= 9.
func (t term) isNarrowerBound(other term) bool {
	low, high, strict, ok := t.bound()
	otherLow, otherHigh, otherStrict, otherOK := other.bound()
	if !ok || !otherOK {
		return false
	}
	lowOrder, lowKnown := otherLow.compare(low)
	highOrder, highKnown := high.compare(otherHigh)
	widens := lowOrder < 0 || highOrder < 0
	return lowKnown && highKnown && lowOrder <= 0 && highOrder <= 0 && (widens || strict || !otherStrict)
}

// compare orders two terms that are the same, or both whole numbers.
func (t term) compare(other term) (order int, known bool) {
	a, isNumber := intLiteral(t.Expr)
	if b, otherIsNumber := intLiteral(other.Expr); isNumber && otherIsNumber {
		return cmp.Compare(a, b), true
	}
	return 0, t.String() == other.String()
}

// choice reads t as x in [a, b] or x == a.
func (t term) choice() (subject string, options []string) {
	if left, right, ok := t.split(operators.Equals); ok {
		return left.String(), []string{right.String()}
	}
	left, right, ok := t.split(operators.In)
	if !ok || right.Kind() != ast.ListKind {
		return "", nil
	}
	for _, e := range right.AsList().Elements() {
		options = append(options, term{e, t.source}.String())
	}
	return left.String(), options
}

// isNarrowerChoice is true for x == 'a' and x in ['a', 'b'].
func (t term) isNarrowerChoice(other term) bool {
	subject, options := t.choice()
	otherSubject, otherOptions := other.choice()
	return subject != "" && subject == otherSubject && !slices.ContainsFunc(options, func(o string) bool { return !slices.Contains(otherOptions, o) })
}

// isStricterLoop is true for list.all(x, a) and list.all(x, a || b).
func (t term) isStricterLoop(other term) bool {
	for _, loop := range []string{operators.All, operators.Exists} {
		variable, body, ok := t.split(loop)
		otherVariable, otherBody, otherOK := other.split(loop)
		if !ok || !otherOK || !t.AsCall().IsMemberFunction() || !other.AsCall().IsMemberFunction() {
			continue
		}
		list, otherList := term{t.AsCall().Target(), t.source}, term{other.AsCall().Target(), other.source}
		return list.String() == otherList.String() && variable.String() == otherVariable.String() && body.implies(otherBody)
	}
	return false
}
