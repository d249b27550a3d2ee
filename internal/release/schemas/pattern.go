package schemas

import (
	"fmt"
	"regexp/syntax"
	"slices"
	"unicode"
	"unicode/utf8"
)

// maxStates bounds the search, whose worst case is exponential in the patterns' size.
const maxStates = 20_000

// Counterexample returns a shortest text that the pattern from matches and the pattern
// to does not. If there is none, to is as loose as from or looser. It reports false for
// decided if a pattern is invalid or too intricate.
//
// It runs both patterns' automata side by side over every text, breadth first. Texts
// that leave both in the same states behave alike from there on, so one stands for all,
// and so does one character for all that no instruction tells apart. For ^[a-z]+$ and
// ^[a-y]+$ those are "a", "z" and a few others, and the search ends at "z".
func Counterexample(from, to string) (text string, found, decided bool) {
	a, errA := newAutomaton(from)
	b, errB := newAutomaton(to)
	if errA != nil || errB != nil {
		return "", false, false
	}
	type node struct {
		text string
		last rune // -1 at the start
		a, b states
	}
	const edge = -1 // of the text
	letters, seen := alphabet(a, b), map[string]bool{}
	for queue := []node{{last: edge}}; len(queue) > 0; queue = queue[1:] {
		n := queue[0]
		if a.step(n.a, n.last, edge).matched && !b.step(n.b, n.last, edge).matched {
			return n.text, true, true
		}
		for _, letter := range letters {
			next := node{n.text + string(letter), letter, a.step(n.a, n.last, letter), b.step(n.b, n.last, letter)}
			// What came last matters only to \b and to the ^ of a line.
			key := fmt.Sprint(next.a, next.b, syntax.IsWordChar(letter), letter == '\n')
			if !seen[key] && !next.b.matched {
				seen[key], queue = true, append(queue, next)
			}
		}
		if len(seen) > maxStates {
			return "", false, false
		}
	}
	return "", false, true
}

type automaton struct{ *syntax.Prog }

// states is where an automaton stands after some text. A pattern may match anywhere
// in a text, so once it has matched, the rest is of no account.
type states struct {
	matched bool
	waiting []uint32
}

func newAutomaton(pattern string) (automaton, error) {
	parsed, err := syntax.Parse(pattern, syntax.Perl)
	if err != nil {
		return automaton{}, err
	}
	prog, err := syntax.Compile(parsed.Simplify())
	return automaton{prog}, err
}

// step returns the states after the character next, which follows last.
func (a automaton) step(s states, last, next rune) states {
	if s.matched {
		return s
	}
	var out states
	here, visited := syntax.EmptyOpContext(last, next), map[uint32]bool{}
	for todo := append(slices.Clone(s.waiting), uint32(a.Start)); len(todo) > 0; todo = todo[1:] {
		if visited[todo[0]] {
			continue
		}
		visited[todo[0]] = true
		switch inst := &a.Inst[todo[0]]; inst.Op {
		case syntax.InstMatch:
			return states{matched: true}
		case syntax.InstFail:
		case syntax.InstAlt, syntax.InstAltMatch:
			todo = append(todo, inst.Out, inst.Arg)
		case syntax.InstCapture, syntax.InstNop:
			todo = append(todo, inst.Out)
		case syntax.InstEmptyWidth:
			if syntax.EmptyOp(inst.Arg)&^here == 0 {
				todo = append(todo, inst.Out)
			}
		default:
			if inst.MatchRune(next) {
				out.waiting = append(out.waiting, inst.Out)
			}
		}
	}
	slices.Sort(out.waiting)
	out.waiting = slices.Compact(out.waiting)
	return out
}

// alphabet returns one character of each class that the automata can tell from the
// others, and a readable one where the class has any.
func alphabet(automata ...automaton) []rune {
	candidates := []rune("abcdefghijklmnopqrstuvwxyz0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ-_./ \né")
	var consumers []*syntax.Inst
	for _, a := range automata {
		for i := range a.Inst {
			inst := &a.Inst[i]
			isKnown := func(other *syntax.Inst) bool { return other.Arg == inst.Arg && slices.Equal(other.Rune, inst.Rune) }
			if len(inst.Rune) == 0 || slices.ContainsFunc(consumers, isKnown) {
				continue
			}
			consumers = append(consumers, inst)
			for _, r := range inst.Rune {
				candidates = append(candidates, r, r+1, unicode.SimpleFold(r), unicode.SimpleFold(unicode.SimpleFold(r)))
			}
		}
	}
	var letters []rune
	classes := map[string]bool{}
	for _, r := range append(candidates, 0) {
		class := fmt.Sprint(syntax.IsWordChar(r), r == '\n')
		for _, inst := range consumers {
			class += fmt.Sprint(inst.MatchRune(r))
		}
		if !classes[class] && utf8.ValidRune(r) {
			classes[class], letters = true, append(letters, r)
		}
	}
	return letters
}
