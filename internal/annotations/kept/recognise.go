package kept

import (
	"cmp"
	"slices"

	"github.com/kubeskew/skew/internal/jsontree"
)

// How the items of a keyless list are followed through an edit
//
// What is kept for an item may be a credential, so to give it to another item is
// worse than to drop it. Say that port defaults to 80, and that a client read
//
//	[{host: a, port: 80, path: /x}, {host: b, port: 80}]
//
// It then writes:
//
//	[{host: b}, {host: a, path: /x}]   both are found: they are equal but for defaults
//	[{host: c, path: /x}, {host: b}]   c is a, edited: it stands there, and only a had /x
//	[{host: b}, {host: c, path: /x}]   c is new: it has moved, and half of it differs
//	[{host: c, port: 80}, {host: b}]   c is new: it shares only a default
//
// An item's traits are its scalars, less zeros and defaults, which nobody need
// have chosen. Items are paired if they are equal, then by key, then if they have
// the same traits, and last by the traits that they share.

// maxCandidates bounds the items that one item is compared with, which keeps the
// work linear when many look alike.
const maxCandidates = 16

// recognise returns where the items of a fingerprinted list stand in list, which
// is at path.
func (l *Layout) recognise(path jsontree.Path, fingerprinted, list *jsontree.Value) jsontree.Pairs {
	before, now := fingerprinted.Items(), fingerprint(list).Items()
	r := recogniser{pairs: slices.Repeat(jsontree.Pairs{-1}, len(before)), taken: make([]bool, len(now))}
	if slices.EqualFunc(before, now, jsontree.Equal) {
		for i := range r.pairs {
			r.pairs[i] = i
		}
		return r.pairs
	}
	reader := traitReader{Layout: l, ids: map[traitStep]int{}}
	r.before, r.now = reader.items(path, before), reader.items(path, now)
	r.pairSame(func(it item) string { return it.text })
	r.releaseLookalikes()
	r.pairKeys()
	r.pairSame(func(it item) string { return it.traitText })
	r.pairEdited(false)
	r.pairEdited(true)
	return r.pairs
}

type recogniser struct {
	before, now []item
	pairs       jsontree.Pairs
	taken       []bool // of now
}

// pair joins two items, unless their keys differ.
func (r *recogniser) pair(i, j int) {
	if a, b := r.before[i].key, r.now[j].key; a == "" || b == "" || a == b {
		r.pairs[i], r.taken[j] = j, true
	}
}

// pairSame pairs the items that have the same id. It starts from both ends of the
// list, so that of several alike each stays with its neighbours.
func (r *recogniser) pairSame(id func(item) string) {
	a, b := r.pairs.Unpaired(r.taken)
	for ; len(a) > 0 && len(b) > 0 && id(r.before[a[0]]) == id(r.now[b[0]]); a, b = a[1:], b[1:] {
		r.pair(a[0], b[0])
	}
	for ; len(a) > 0 && len(b) > 0 && id(r.before[a[len(a)-1]]) == id(r.now[b[len(b)-1]]); a, b = a[:len(a)-1], b[:len(b)-1] {
		r.pair(a[len(a)-1], b[len(b)-1])
	}
	waiting := map[string][]int{}
	for _, j := range b {
		waiting[id(r.now[j])] = append(waiting[id(r.now[j])], j)
	}
	for _, i := range a {
		if same := waiting[id(r.before[i])]; len(same) > 0 {
			r.pair(i, same[0])
			waiting[id(r.before[i])] = same[1:]
		}
	}
}

// releaseLookalikes undoes the pairs among items with the same traits, if some of
// those are left over on both sides: a default can make one equal to its neighbour.
func (r *recogniser) releaseLookalikes() {
	a, b := r.pairs.Unpaired(r.taken)
	inBefore, inBoth := map[string]bool{}, map[string]bool{}
	for _, i := range a {
		inBefore[r.before[i].traitText] = true
	}
	for _, j := range b {
		inBoth[r.now[j].traitText] = inBefore[r.now[j].traitText]
	}
	for i, j := range r.pairs {
		if j >= 0 && inBoth[r.before[i].traitText] {
			r.pairs[i], r.taken[j] = -1, false
		}
	}
}

// pairKeys pairs the items whose key no other item has, in either list.
func (r *recogniser) pairKeys() {
	byKey := func(items []item) map[string][]int {
		indexes := map[string][]int{}
		for i, it := range items {
			indexes[it.key] = append(indexes[it.key], i)
		}
		return indexes
	}
	before, now := byKey(r.before), byKey(r.now)
	for i, it := range r.before {
		if same := now[it.key]; it.key != "" && len(before[it.key]) == 1 && len(same) == 1 && r.pairs[i] < 0 && !r.taken[same[0]] {
			r.pair(i, same[0])
		}
	}
}

// pairEdited pairs items by the traits that they share, which no other old item
// may have all of. Without inPlace they must be over two thirds of the smaller
// item's. With it, any will do for an item that follows as many paired items as
// it did; and one that has only gained traits there may share them with others.
func (r *recogniser) pairEdited(inPlace bool) {
	type candidate struct{ i, j, shared, differing int }
	var candidates []candidate
	a, b := r.pairs.Unpaired(r.taken)
	if len(a) == 0 || len(b) == 0 {
		return
	}
	inBefore, inNow := holders(r.before, nil), holders(r.now, r.taken)
	for k, i := range a {
		old := r.before[i].traits
		// Where nothing came or went, the open items stand at the same indexes.
		stayed := -1
		if inPlace && len(a) == len(b) && b[k] == i {
			stayed = i
		}
		for _, j := range nearest(old, inNow, stayed) {
			shared := common(old, r.now[j].traits)
			position, _ := slices.BinarySearch(b, j)
			fits := 3*len(shared) > 2*min(len(old), len(r.now[j].traits))
			if inPlace {
				fits = i-k == j-position
			}
			onlyGained := j == stayed && len(shared) == len(old)
			if fits && len(shared) > 0 && (onlyGained || r.onlyOneHad(shared, inBefore)) {
				candidates = append(candidates, candidate{i, j, len(shared), len(old) + len(r.now[j].traits) - 2*len(shared)})
			}
		}
	}
	slices.SortStableFunc(candidates, func(c, d candidate) int {
		return cmp.Or(d.shared-c.shared, c.differing-d.differing, max(c.i-c.j, c.j-c.i)-max(d.i-d.j, d.j-d.i))
	})
	for _, c := range candidates {
		if r.pairs[c.i] < 0 && !r.taken[c.j] {
			r.pair(c.i, c.j)
		}
	}
}

// holders returns the indexes of the items that have each trait, less those to skip.
func holders(items []item, skip []bool) map[int][]int {
	indexes := map[int][]int{}
	for i, it := range items {
		if skip != nil && skip[i] {
			continue
		}
		for _, trait := range it.traits {
			indexes[trait] = append(indexes[trait], i)
		}
	}
	return indexes
}

// nearest returns the few items that an item with these traits is compared with:
// also, unless it is negative, and those that hold one of its rare traits.
func nearest(traits []int, holders map[int][]int, also int) (indexes []int) {
	if also >= 0 {
		indexes = append(indexes, also)
	}
	rarestFirst := slices.SortedStableFunc(slices.Values(traits), func(a, b int) int { return len(holders[a]) - len(holders[b]) })
	for _, trait := range rarestFirst {
		if len(holders[trait]) > maxCandidates {
			break
		}
		for _, j := range holders[trait] {
			if len(indexes) < maxCandidates && !slices.Contains(indexes, j) {
				indexes = append(indexes, j)
			}
		}
	}
	return indexes
}

// onlyOneHad reports whether a single old item has all of the traits.
func (r *recogniser) onlyOneHad(traits []int, holders map[int][]int) bool {
	rarest := holders[slices.MinFunc(traits, func(a, b int) int { return len(holders[a]) - len(holders[b]) })]
	if len(rarest) > maxCandidates {
		return false
	}
	count := 0
	for _, i := range rarest {
		if len(common(traits, r.before[i].traits)) == len(traits) {
			count++
		}
	}
	return count == 1
}

// common returns those of a that b has too. Its work hardly grows with b.
func common(a, b []int) (both []int) {
	for _, trait := range a {
		if _, found := slices.BinarySearch(b, trait); found {
			both = append(both, trait)
		}
	}
	return both
}
