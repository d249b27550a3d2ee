package defaulting

import (
	"cmp"
	"math"
	"slices"

	"github.com/kubeskew/skew/internal/jsontree"
)

// assemble returns the request with each decision replaced by what pick returns
// for it. It records the layout, so that trace can follow a run on the result.
func (p *part) assemble(pick func(*part) *jsontree.Value) *jsontree.Value {
	switch p.rule {
	case descendObject:
		p.input = p.mergeParts(p.request, func(child *part) *jsontree.Value { return child.assemble(pick) })
	case descendList:
		p.input = p.assembleList(pick)
	default:
		p.input = pick(p)
	}
	return p.input
}

// mergeParts returns an object with the value of each of p's parts replaced.
func (p *part) mergeParts(into *jsontree.Value, value func(*part) *jsontree.Value) *jsontree.Value {
	var changes []jsontree.Member
	for _, child := range p.parts {
		key := child.path[len(child.path)-1].Key
		if v := value(child); v != into.Get(key) {
			changes = append(changes, jsontree.Member{Key: key, Value: v})
		}
	}
	return into.Merge(changes)
}

func (p *part) assembleList(pick func(*part) *jsontree.Value) *jsontree.Value {
	var present []*part
	for _, item := range p.parts {
		if item.inInput = -1; item.assemble(pick) != nil {
			present = append(present, item)
		}
	}
	if len(present) == 0 && p.omitted() {
		return p.request
	}
	if p.keepsStoredOrder(present) {
		slices.SortFunc(present, func(a, b *part) int { return a.inStored - b.inStored })
	} else {
		sortAsWanted(present)
	}
	return layOut(present)
}

// keepsStoredOrder reports whether the list has only stored items, which the
// request neither reordered nor edited in a way that the function sorts by.
func (p *part) keepsStoredOrder(present []*part) bool {
	var stored, wanted jsontree.Pairs
	for _, item := range present {
		if item.inStored < 0 {
			return false
		}
		if item.inRequest >= 0 {
			stored, wanted = append(stored, item.inStored), append(wanted, item.inWant)
		}
	}
	return stored.InOrder() && (wanted.InOrder() || !p.edited)
}

// sortAsWanted puts items in the function's order. One that the function does
// not want stays behind the item that came before it.
func sortAsWanted(items []*part) {
	rank := make(map[*part]int, len(items))
	last := -1
	for _, item := range items {
		switch {
		case item.inWant >= 0:
			last = item.inWant
		case item.inRequest < 0: // only stored, and so at the end
			last = math.MaxInt
		}
		rank[item] = last
	}
	slices.SortStableFunc(items, func(a, b *part) int { return cmp.Compare(rank[a], rank[b]) })
}

func layOut(items []*part) *jsontree.Value {
	values := make([]*jsontree.Value, len(items))
	for i, item := range items {
		values[i], item.inInput = item.input, i
	}
	return jsontree.NewList(values)
}

// baseline returns the stored object minus what the request leaves to the
// function: the request as it would be without the edit. Like assemble, it
// records the layout.
func (p *part) baseline() *jsontree.Value {
	switch p.rule {
	case carry, pin:
		p.input = p.request
	case descendObject:
		p.input = p.mergeParts(p.stored, (*part).baseline)
	case descendList:
		p.input = p.baselineList()
	default:
		p.input = p.stored
	}
	if p.rule >= descendObject && p.omitted() && p.leftToFunction() {
		p.input = p.request
	}
	return p.input
}

// leftToFunction reports whether nothing of an omitted part belongs in the
// baseline: it is an injected item, whose remains would be one without a key, or
// all that remains is a typed client's padding.
func (p *part) leftToFunction() bool {
	return p.filled && p.isItem() && p.origin != fromClient || p.shape.Normalize(p.input).Len() == 0
}

func (p *part) baselineList() *jsontree.Value {
	var present []*part
	for _, item := range p.parts {
		if item.inInput = -1; item.baseline() != nil {
			present = append(present, item)
		}
		if item.request != nil && item.stored != nil && !item.shape.Equivalent(item.input, item.request) {
			p.edited = true
		}
	}
	slices.SortFunc(present, func(a, b *part) int { return a.inStored - b.inStored })
	return layOut(present)
}
