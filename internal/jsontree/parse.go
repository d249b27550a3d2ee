package jsontree

import (
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"
)

const (
	// MaxDepth is the deepest nesting that Parse reads. The API server stops
	// at 10,000, and a review wraps an object in a few levels more.
	MaxDepth = 10_016

	// MaxObjectBytes is the size of the largest object that ParseObject reads.
	// The API server takes 3 MiB from a client, and defaults add to that.
	MaxObjectBytes = 8 << 20
)

// Parse reads one JSON value. Like the API server, it lets the last of two
// equal keys win and replaces invalid UTF-8. The result does not alias data.
func Parse(data []byte) (*Value, error) {
	return ParseString(string(data))
}

// ParseString is Parse for a string.
func ParseString(text string) (*Value, error) {
	return parse(text, nil)
}

func parse(text string, like *Value) (*Value, error) {
	if !utf8.ValidString(text) {
		text = string([]rune(text))
	}
	p := parser{text: text, members: make([]Member, 0, min(len(text)/16, 32)), most: 400}
	if like != nil {
		p.most = 16
	}
	v := p.value(0, like)
	if p.skipSpace(); p.err == nil && p.pos < len(text) {
		p.fail("the end of the input")
	}
	if p.err != nil {
		return nil, p.err
	}
	return v, nil
}

// ParseObject is Parse for a Kubernetes object, which has a bounded size.
func ParseObject(data []byte) (*Value, error) {
	return ParseObjectLike(data, nil)
}

// ParseObjectLike is ParseObject for an object that resembles like, as the old
// object of an update does the new one. What has the same text in both is not
// parsed again, but shared.
func ParseObjectLike(data []byte, like *Value) (*Value, error) {
	if len(data) > MaxObjectBytes {
		return nil, fmt.Errorf("%d bytes is over the limit of %d MiB for one object", len(data), MaxObjectBytes>>20)
	}
	v, err := parse(string(data), like)
	if err == nil && v.kind != Object {
		return nil, fmt.Errorf("expected a JSON object, found %s", v.kind)
	}
	return v, err
}

// parser takes its nodes from slabs, so that a document costs a handful of
// allocations and not several for each value.
type parser struct {
	text       string
	pos        int
	err        error
	duplicates int
	most       int // of spare elements in a slab

	members []Member // of the objects that are open
	items   []*Value // of the lists that are open

	valueSlab  []Value
	childSlab  []children
	memberSlab []Member
	itemSlab   []*Value
}

// take cuts n elements off a slab, which it renews with spare ones to follow.
func take[T any](slab *[]T, n, spare int) []T {
	if len(*slab) < n {
		*slab = make([]T, n+spare)
	}
	out := (*slab)[:n:n]
	*slab = (*slab)[n:]
	return out
}

// spare guesses how many more values the input holds.
func (p *parser) spare() int {
	return min((len(p.text)-p.pos)/24+1, p.most)
}

func (p *parser) fail(expected string) {
	if p.err != nil {
		return
	}
	found := "the end of the input"
	if p.pos < len(p.text) {
		r, _ := utf8.DecodeRuneInString(p.text[p.pos:])
		found = strconv.QuoteRune(r)
	}
	p.err = fmt.Errorf("invalid JSON at byte %d: expected %s, found %s", p.pos, expected, found)
}

func (p *parser) peek() byte {
	if p.pos < len(p.text) {
		return p.text[p.pos]
	}
	return 0
}

const spaces uint64 = 1<<' ' | 1<<'\n' | 1<<'\t' | 1<<'\r'

func (p *parser) skipSpace() {
	for p.pos < len(p.text) && p.text[p.pos] <= ' ' && spaces>>p.text[p.pos]&1 != 0 {
		p.pos++
	}
}

// accept consumes c if it is the next token.
func (p *parser) accept(c byte) bool {
	if p.skipSpace(); p.peek() != c {
		return false
	}
	p.pos++
	return true
}

var emptyObject = &Value{kind: Object, text: "{}", children: &children{}}

// maxLikeDepth bounds how often one stretch of text is compared.
const maxLikeDepth = 8

func (p *parser) value(depth int, like *Value) *Value {
	if depth > MaxDepth {
		p.err = fmt.Errorf("JSON is nested more than %d levels deep at byte %d", MaxDepth, p.pos)
		return nil
	}
	p.skipSpace()
	if like.Kind() < String || depth > maxLikeDepth { // a number could go on
		like = nil
	} else if like.text != "" && strings.HasPrefix(p.text[p.pos:], like.text) {
		p.pos += len(like.text)
		return like
	}
	// Half of managedFields is {}, so one node serves for all.
	if strings.HasPrefix(p.text[p.pos:], "{}") {
		p.pos += len("{}")
		return emptyObject
	}
	start, duplicates := p.pos, p.duplicates
	if len(p.valueSlab) == 0 {
		p.valueSlab = make([]Value, p.spare())
	}
	v := &p.valueSlab[0]
	p.valueSlab = p.valueSlab[1:]
	switch p.peek() {
	case '{':
		v.kind, v.children = Object, &take(&p.childSlab, 1, p.spare()/3)[0]
		v.members = p.object(depth, like)
	case '[':
		v.kind, v.children = List, &take(&p.childSlab, 1, p.spare()/3)[0]
		v.items = p.list(depth, like)
	case '"':
		v.kind = String
		p.str()
	case 't':
		v.kind = Bool
		p.word("true")
	case 'f':
		v.kind = Bool
		p.word("false")
	case 'n':
		v.kind = Null
		p.word("null")
	default:
		v.kind = Number
		p.number()
	}
	// Decoders disagree about duplicate keys, so text that has any is not passed on.
	if p.duplicates == duplicates {
		v.text = p.text[start:p.pos]
	}
	return v
}

func (p *parser) object(depth int, like *Value) []Member {
	p.pos++
	if p.accept('}') {
		return nil
	}
	open := len(p.members)
	for more := true; more; more = p.accept(',') {
		p.skipSpace()
		start := p.pos
		if p.str(); p.err != nil {
			return nil
		}
		key := unquote(p.text[start:p.pos])
		if !p.accept(':') {
			p.fail("':'")
			return nil
		}
		v := p.value(depth+1, like.Get(key))
		if p.err != nil {
			return nil
		}
		p.members = append(p.members, Member{key, v})
	}
	if !p.accept('}') {
		p.fail("',' or '}'")
	}
	members := sortMembers(p.members[open:])
	p.duplicates += len(p.members) - open - len(members)
	p.members = p.members[:open]
	out := take(&p.memberSlab, len(members), open+p.spare())
	copy(out, members)
	return out
}

func (p *parser) list(depth int, like *Value) []*Value {
	p.pos++
	if p.accept(']') {
		return nil
	}
	open := len(p.items)
	for more := true; more; more = p.accept(',') {
		v := p.value(depth+1, like.Item(len(p.items)-open))
		if p.err != nil {
			return nil
		}
		p.items = append(p.items, v)
	}
	if !p.accept(']') {
		p.fail("',' or ']'")
	}
	out := take(&p.itemSlab, len(p.items)-open, p.spare()/4)
	copy(out, p.items[open:])
	p.items = p.items[:open]
	return out
}

func (p *parser) word(word string) {
	if !strings.HasPrefix(p.text[p.pos:], word) {
		p.fail("a value")
		return
	}
	p.pos += len(word)
}

func (p *parser) str() {
	if p.peek() != '"' {
		p.fail("a string")
		return
	}
	for p.pos++; p.err == nil; {
		text, i := p.text, p.pos
		for i < len(text) && text[i] != '"' && text[i] != '\\' && text[i] >= ' ' {
			i++
		}
		switch p.pos = i; p.peek() {
		case '"':
			p.pos++
			return
		case '\\':
			p.escape()
		default:
			p.fail(`a closing '"'`)
		}
	}
}

func (p *parser) escape() {
	p.pos++
	switch p.peek() {
	case '"', '\\', '/', 'b', 'f', 'n', 'r', 't':
		p.pos++
	case 'u':
		p.pos++
		for range 4 {
			if strings.IndexByte("0123456789abcdefABCDEF", p.peek()) < 0 {
				p.fail("a hexadecimal digit")
				return
			}
			p.pos++
		}
	default:
		p.fail("an escape sequence")
	}
}

func (p *parser) number() {
	start := p.pos
	if p.peek() == '-' {
		p.pos++
	}
	if p.peek() == '0' {
		p.pos++
	} else {
		p.digits("a value")
	}
	if p.peek() == '.' {
		p.pos++
		p.digits("a digit")
	}
	mayOverflow := p.pos-start > 300
	if p.peek()|0x20 == 'e' {
		mayOverflow = true
		if p.pos++; p.peek() == '+' || p.peek() == '-' {
			p.pos++
		}
		p.digits("a digit")
	}
	if mayOverflow && p.err == nil {
		if _, err := strconv.ParseFloat(p.text[start:p.pos], 64); err != nil {
			p.pos = start
			p.fail("a number that fits 64 bits")
		}
	}
}

func (p *parser) digits(expected string) {
	start := p.pos
	for c := p.peek(); '0' <= c && c <= '9'; c = p.peek() {
		p.pos++
	}
	if p.pos == start {
		p.fail(expected)
	}
}
