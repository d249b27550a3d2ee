package jsontree

import (
	"cmp"
	"slices"
)

// maxCandidates bounds the items that one item is compared with, which keeps
// matching linear when many items look alike.
const maxCandidates = 16

// byContent pairs the items that keys left open: equal ones, ones that contain
// each other and, for an edited list, the most alike.
func (s *matching) byContent() {
	a, b := s.pairs.Unpaired(s.taken)
	equal := s.equalPairs(a, b)
	var x, y []fingerprint
	if len(equal) < min(len(a), len(b)) {
		x, y = fingerprints(s.a, a), fingerprints(s.b, b)
		// Defaults can make one item equal to its neighbour. If every item
		// grew, or every item shrank, in its place, then none has moved.
		if s.within(x, y, a, b, false) || s.within(x, y, a, b, true) {
			for k := range a {
				s.pair(a[k], b[k])
			}
			return
		}
	}
	for _, p := range equal {
		s.pair(p[0], p[1])
	}
	if s.open() {
		s.byLikeness(x, y)
	}
}

// equalPairs pairs equal items, duplicates in order.
func (s *matching) equalPairs(a, b []int) (pairs [][2]int) {
	first := make(map[uint64]int, len(b)) // by hash, 1 + an index of s.b
	after := make([]int, len(s.b))
	for _, j := range slices.Backward(b) {
		h := s.b[j].hash(hashSeed)
		after[j], first[h] = first[h], j+1
	}
	for _, i := range a {
		h := s.a[i].hash(hashSeed)
		if j := first[h] - 1; j >= 0 && Equal(s.a[i], s.b[j]) {
			pairs, first[h] = append(pairs, [2]int{i, j}), after[j]
		}
	}
	return pairs
}

// within reports whether each item of a is contained in its counterpart in b,
// or the reverse.
func (s *matching) within(x, y []fingerprint, a, b []int, reverse bool) bool {
	if len(a) != len(b) {
		return false
	}
	for k, i := range a {
		inner, outer := x[i], y[b[k]]
		if reverse {
			inner, outer = outer, inner
		}
		if inner.shared(outer) < len(inner) || !s.compatible(i, b[k]) {
			return false
		}
	}
	return true
}

func (s *matching) byLikeness(x, y []fingerprint) {
	type candidate struct{ i, j, missing, extra int }
	a, b := s.pairs.Unpaired(s.taken)
	holders := map[uint64][]int{}
	for _, j := range b {
		for _, leaf := range y[j] {
			holders[leaf] = append(holders[leaf], j)
		}
	}
	var candidates []candidate
	for _, i := range a {
		// The rarest leaf that is shared at all leads to the fewest candidates.
		rarest := b
		for _, leaf := range x[i] {
			if h := holders[leaf]; len(h) > 0 && len(h) < len(rarest) {
				rarest = h
			}
		}
		near, _ := slices.BinarySearch(rarest, i)
		start := max(0, min(near-maxCandidates/2, len(rarest)-maxCandidates))
		for _, j := range rarest[start:min(start+maxCandidates, len(rarest))] {
			shared := x[i].shared(y[j])
			missing := min(len(x[i]), len(y[j])) - shared
			if (missing == 0 || s.Edited && shared > 0) && s.compatible(i, j) {
				candidates = append(candidates, candidate{i, j, missing, len(x[i]) + len(y[j]) - 2*shared})
			}
		}
	}
	slices.SortStableFunc(candidates, func(c, d candidate) int {
		return cmp.Or(min(c.missing, 1)-min(d.missing, 1), c.extra-d.extra, max(c.i-c.j, c.j-c.i)-max(d.i-d.j, d.j-d.i))
	})
	for _, c := range candidates {
		if s.pairs[c.i] < 0 && !s.taken[c.j] {
			s.pair(c.i, c.j)
		}
	}
}

// A fingerprint is the sorted set of an item's scalars, each hashed with the
// keys that lead to it. Empty values are left out: typed clients add them.
type fingerprint []uint64

// fingerprints returns a slice parallel to items, filled at the given indexes.
func fingerprints(items []*Value, indexes []int) []fingerprint {
	out := make([]fingerprint, len(items))
	for _, i := range indexes {
		f := items[i].appendLeaves(make(fingerprint, 0, items[i].Len()), hashSeed)
		slices.Sort(f)
		out[i] = slices.Compact(f)
	}
	return out
}

func (v *Value) appendLeaves(f fingerprint, path uint64) fingerprint {
	for _, m := range v.Members() {
		f = m.Value.appendLeaves(f, mix(path, m.Key))
	}
	for _, item := range v.Items() {
		f = item.appendLeaves(f, path)
	}
	if v.kind < List && !v.Empty() {
		f = append(f, v.hash(path))
	}
	return f
}

func (f fingerprint) shared(g fingerprint) (n int) {
	for len(f) > 0 && len(g) > 0 {
		switch {
		case f[0] == g[0]:
			n, f, g = n+1, f[1:], g[1:]
		case f[0] < g[0]:
			f = f[1:]
		default:
			g = g[1:]
		}
	}
	return n
}

// The hash is FNV-1a, which needs no random seed. It is never stored.
const (
	hashSeed  = 14695981039346656037
	hashPrime = 1099511628211
)

func mix(h uint64, s string) uint64 {
	for i := range len(s) {
		h = (h ^ uint64(s[i])) * hashPrime
	}
	return (h ^ 0xff) * hashPrime
}

func (v *Value) hash(h uint64) uint64 {
	h = (h ^ uint64(v.kind)) * hashPrime
	if v.kind < List {
		return mix(h, v.scalar())
	}
	for _, m := range v.members {
		h = m.Value.hash(mix(h, m.Key))
	}
	for _, item := range v.items {
		h = item.hash(h)
	}
	return mix(h, "")
}
