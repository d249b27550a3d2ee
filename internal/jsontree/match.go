package jsontree

import "slices"

// Matcher finds which items of two lists are the same item. It pairs them by
// key, then by equality, then where one contains the other. Two items with
// different keys are never paired. Its work is linear in the size of the lists.
type Matcher struct {
	// Keys are the fields that identify an item. The default is "name".
	Keys []string
	// Edited also pairs what is left after that: by likeness, then by position.
	Edited bool
	// Shallow pairs by key and then by position, and never looks into an item.
	// See DeepNesting.
	Shallow bool
}

// DeepNesting is the length of path beyond which lists are matched shallowly.
// To compare the content of items at every level of a recursive type would take
// time in the square of its depth.
const DeepNesting = 64

// Pairs holds, for each item of one list, its index in another, or -1.
type Pairs []int

func unpaired(n int) Pairs {
	return slices.Repeat(Pairs{-1}, n)
}

// Inverse returns the pairs as seen from the other list, which has n items.
func (p Pairs) Inverse(n int) Pairs {
	out := unpaired(n)
	for i, j := range p {
		if j >= 0 {
			out[j] = i
		}
	}
	return out
}

// Unpaired returns the indexes of both lists that have no partner. taken says which of the other list's have one.
func (p Pairs) Unpaired(taken []bool) (own, other []int) {
	for i, j := range p {
		if j < 0 {
			own = append(own, i)
		}
	}
	for j, isTaken := range taken {
		if !isTaken {
			other = append(other, j)
		}
	}
	return own, other
}

// InOrder reports whether the paired items have the same order in both lists.
func (p Pairs) InOrder() bool {
	last := -1
	for _, j := range p {
		if j >= 0 && j < last {
			return false
		}
		last = max(last, j)
	}
	return true
}

// Fields returns the fields that identify an item.
func (m Matcher) Fields() []string {
	if len(m.Keys) == 0 {
		return []string{"name"}
	}
	return m.Keys
}

// Key returns the identity of an item, or "" if one of its key fields is unset.
func (m Matcher) Key(item *Value) string {
	key := ""
	for _, field := range m.Fields() {
		switch v := item.Get(field); {
		case v.Empty() || v.kind >= List:
			return ""
		case key == "":
			key = v.scalar()
		default:
			key += "\x00" + v.scalar()
		}
	}
	return key
}

// KeyFields returns an item with only the fields that identify it.
func (m Matcher) KeyFields(item *Value) *Value {
	members := make([]Member, len(m.Fields()))
	for i, field := range m.Fields() {
		members[i] = Member{field, item.Get(field)}
	}
	return NewObject(members)
}

// Match returns, for each item of a, its partner in b.
func (m Matcher) Match(a, b []*Value) Pairs {
	s := matching{Matcher: m, a: a, b: b, pairs: unpaired(len(a))}
	// Nearly every list is keyed and unmoved, which takes no index to see.
	inPlace, searches := len(a) == len(b), 0
	for i := 0; i < len(a) && inPlace; i++ {
		if !Same(a[i], b[i]) {
			key := m.Key(a[i])
			searches++
			inPlace = searches <= maxSearches && key != "" && key == m.Key(b[i]) && m.unique(a, i, key)
		}
	}
	if inPlace {
		for i := range s.pairs {
			s.pairs[i] = i
		}
		return s.pairs
	}
	s.taken = make([]bool, len(b))
	s.byKey(true)
	if !m.Shallow && s.open() {
		s.byContent()
	}
	if s.open() {
		s.byKey(false)
	}
	if (m.Edited || m.Shallow) && s.open() {
		s.byPosition()
	}
	return s.pairs
}

// maxSearches is how often a list is searched before an index is the cheaper way.
const maxSearches = 4

// unique reports whether a list has key at i alone.
func (m Matcher) unique(items []*Value, i int, key string) bool {
	for j, item := range items {
		if j != i && m.Key(item) == key {
			return false
		}
	}
	return true
}

type matching struct {
	Matcher
	a, b  []*Value
	pairs Pairs
	taken []bool // of b
	count int
}

func (s *matching) open() bool {
	return s.count < min(len(s.a), len(s.b))
}

func (s *matching) pair(i, j int) {
	s.pairs[i], s.taken[j] = j, true
	s.count++
}

// compatible reports whether two items may be the same one.
func (s *matching) compatible(i, j int) bool {
	x, y := s.Key(s.a[i]), s.Key(s.b[j])
	return s.a[i].kind == s.b[j].kind && (x == "" || y == "" || x == y)
}

// byKey pairs items with equal keys. Items that share a key within one list are
// paired in order, or left for their content to tell apart if onlyUnique is set.
func (s *matching) byKey(onlyUnique bool) {
	type group struct{ inA, inB, next int }
	groups := make(map[string]group, len(s.b)-s.count)
	after := make([]int, len(s.b)) // the next item of b with the same key
	for j, item := range slices.Backward(s.b) {
		if key := s.Key(item); key != "" && !s.taken[j] {
			g := groups[key]
			after[j] = g.next
			groups[key] = group{inB: g.inB + 1, next: j}
		}
	}
	for _, item := range s.a {
		key := s.Key(item)
		if g, ok := groups[key]; ok {
			g.inA++
			groups[key] = g
		}
	}
	for i, item := range s.a {
		key := s.Key(item)
		g := groups[key]
		if s.pairs[i] >= 0 || g.inB == 0 || onlyUnique && g.inA+g.inB > 2 {
			continue
		}
		s.pair(i, g.next)
		groups[key] = group{g.inA, g.inB - 1, after[g.next]}
	}
}

func (s *matching) byPosition() {
	a, b := s.pairs.Unpaired(s.taken)
	if len(a) != len(b) {
		// Items came or went, so a position says most where it is unchanged.
		for _, i := range a {
			if i < len(s.b) && !s.taken[i] && s.compatible(i, i) {
				s.pair(i, i)
			}
		}
		a, b = s.pairs.Unpaired(s.taken)
	}
	for k := range min(len(a), len(b)) {
		if s.compatible(a[k], b[k]) {
			s.pair(a[k], b[k])
		}
	}
}
