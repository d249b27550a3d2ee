package schemas

import (
	"crypto/sha256"
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kubeskew/skew/internal/fieldtype"
	"github.com/kubeskew/skew/internal/jsontree"
)

// Dice makes choices from the fuzzer's bytes. Once they run out, every roll is
// 0, which always stands for the smallest choice.
type Dice struct{ Bytes []byte }

// Roll returns a number from 0 up to, but not including, sides.
func (d *Dice) Roll(sides int) int {
	if len(d.Bytes) == 0 || sides < 2 {
		return 0
	}
	n := int(d.Bytes[0])
	d.Bytes = d.Bytes[1:]
	return n % sides
}

// Refilled returns dice that do not run out soon. A large object uses up the
// fuzzer's bytes, and every choice after it would be the smallest.
func (d Dice) Refilled(seed []byte) Dice {
	more := make([]byte, 1024)
	_, _ = rand.NewChaCha8(sha256.Sum256(seed)).Read(more) // never fails
	return Dice{slices.Concat(d.Bytes, more)}
}

// Pick returns at most n of the options, in their order.
func Pick[T any](d *Dice, n int, options []T) []T {
	options = slices.Clone(options)
	for len(options) > n {
		i := d.Roll(len(options))
		options = slices.Delete(options, i, i+1)
	}
	return options
}

const (
	maxValues = 200
	maxDepth  = 16
)

// generator makes values that fit both a schema and a Go type, where it has them.
type generator struct {
	*Dice
	count int // of values so far; it also makes them differ
	// visible asks for a value that shows if it is lost: not empty, and not the default.
	visible bool
}

// Value returns a value for the field with the given name that holds only what is
// required, or nil if it finds none. Each n gives another, where that is possible.
func Value(d *Dice, n int, name string, s, goShape *fieldtype.Shape) *jsontree.Value {
	g := generator{Dice: d, count: maxValues + n}
	return g.value(name, s, goShape, 1)
}

// Scalar is Value for a place that is to hold no object or list.
func Scalar(d *Dice, n int, name string, s, goShape *fieldtype.Shape) *jsontree.Value {
	g := generator{Dice: d, count: maxValues + n}
	return g.scalar(name, s, goShape)
}

// Object returns an object that fits both a schema and a Go type, where it has them.
func Object(d *Dice, kind schema.GroupVersionKind, s, goShape *fieldtype.Shape) *jsontree.Value {
	g := generator{Dice: d}
	metadata := literal(`{"name":"example"}`)
	if g.Roll(3) == 1 {
		metadata = literal(`{"name":"example","namespace":"default","labels":{"app":"example"},"annotations":{"example.com/note":"text"}}`)
	}
	members := []jsontree.Member{
		{Key: "apiVersion", Value: jsontree.NewString(kind.GroupVersion().String())},
		{Key: "kind", Value: jsontree.NewString(kind.Kind)},
		{Key: "metadata", Value: metadata},
	}
	for _, name := range s.Names() {
		if jsontree.IsBody(name) && g.Roll(8) > 0 {
			members = append(members, jsontree.Member{Key: name, Value: g.value(name, s.Fields[name], goShape.Field(name), 1)})
		}
	}
	return jsontree.NewObject(members)
}

func literal(text string) *jsontree.Value {
	v, _ := jsontree.ParseString(text)
	return v
}

// value returns a value for the field with the given name, or nil if it finds none.
func (g *generator) value(name string, s, goShape *fieldtype.Shape, depth int) *jsontree.Value {
	g.count++
	switch {
	case s == nil || depth > maxDepth:
		return nil
	case goShape != nil && goShape.Opaque:
		return g.scalar(name, s, goShape)
	case s.Type == fieldtype.Object:
		return g.object(name, s, goShape, depth)
	case s.Type == fieldtype.List:
		return g.list(name, s, goShape, depth)
	default:
		return g.scalar(name, s, goShape)
	}
}

func (g *generator) object(name string, s, goShape *fieldtype.Shape, depth int) *jsontree.Value {
	var members []jsontree.Member
	names := s.Names()
	start := g.Roll(len(names)) // so that the last fields of a large type get their turn
	for _, field := range slices.Concat(names[start:], names[:start]) {
		required := s.Schema != nil && slices.Contains(s.Schema.Required, field) ||
			s.Schema == nil && s.Fields[field].Printed && s.Fields[field].Zero != nil
		// Most fields of a small object, and a handful of a large one.
		wanted := g.count < maxValues && g.Roll(max(len(names), 8)) >= max(len(names), 8)-6
		if lacksContent := g.visible && len(members) == 0 && s.Schema != nil && len(s.Schema.Required) == 0; lacksContent {
			wanted = true
		}
		if declared := s.Fields[field].Schema != nil || s.Schema == nil; required || (wanted && declared) {
			members = append(members, jsontree.Member{Key: field, Value: g.value(field, s.Fields[field], goShape.Field(field), depth+1)})
		}
	}
	entries := g.Roll(3)
	if g.visible && len(members) == 0 {
		entries = 1
	}
	for i := entries; s.Elem != nil && i > 0 && g.count < maxValues; i-- {
		key := fmt.Sprint([]string{"key", "example.com/key"}[g.Roll(2)], g.count)
		members = append(members, jsontree.Member{Key: key, Value: g.value(name, s.Elem, goShape.Field(key), depth+1)})
	}
	return jsontree.NewObject(members)
}

func (g *generator) list(name string, s, goShape *fieldtype.Shape, depth int) *jsontree.Value {
	n := []int{0, 1, 2, 2, 3, 3}[g.Roll(6)]
	if g.count >= maxValues {
		n = 0
	}
	if g.visible {
		n = 1
	}
	if s.Schema != nil && s.Schema.MaxItems != nil {
		n = min(n, int(*s.Schema.MaxItems))
	}
	if s.Schema != nil && s.Schema.MinItems != nil {
		n = max(n, min(int(*s.Schema.MinItems), 8))
	}
	var items []*jsontree.Value
	goItem := goShape.Child(jsontree.Each())
	for range n {
		item := g.value(name, s.Elem, goItem, depth+1)
		for _, key := range s.Keys {
			if item.Kind() == jsontree.Object && item.Get(key) == nil {
				item = item.With(key, g.value(key, s.Elem.Field(key), goItem.Field(key), depth+2))
			}
		}
		key := s.Matcher().Key(item)
		twin := func(other *jsontree.Value) bool {
			return jsontree.Equal(item, other) || key != "" && key == s.Matcher().Key(other)
		}
		if item != nil && !slices.ContainsFunc(items, twin) {
			items = append(items, item)
		}
	}
	return jsontree.NewList(items)
}

// scalar returns the first of a few likely values that the shapes accept.
func (g *generator) scalar(name string, s, goShape *fieldtype.Shape) *jsontree.Value {
	n := g.count
	amounts := []string{`"90s"`, `"0.5"`, `"1h0m0s"`, `"1Gi"`, `"1500ms"`, `"25%"`}
	stock := []string{
		fmt.Sprintf(`"%s%d"`, strings.ToLower(name[:min(len(name), 8)]), n), strconv.Itoa(n), strconv.FormatBool(g.Roll(2) == 1),
		amounts[g.Roll(len(amounts))], amounts[0], amounts[1], `"2024-01-02T03:04:05Z"`, `"ZGF0YQ=="`, `{"key":"value"}`,
		`"A"`, `"a"`, `"Example"`, `"example.com/name"`, `"v1.2.3"`, `"10.0.0.1"`, `"10.0.0.0/8"`, `"https://example.com"`, `"/path"`, `1`,
	}
	var likely []string
	switch roll := g.Roll(12); {
	case s.Schema != nil && len(s.Schema.Enum) > 0:
		i := g.Roll(len(s.Schema.Enum))
		if g.isInvisible(s, literal(string(s.Schema.Enum[i].Raw))) {
			i = (i + 1) % len(s.Schema.Enum)
		}
		return literal(string(s.Schema.Enum[i].Raw))
	case g.visible && s.Type == fieldtype.Bool:
		return literal(strconv.FormatBool(!jsontree.Equal(s.Default(), literal("true"))))
	case roll == 1 && name != "name":
		likely = []string{`""`, `0`}
	case roll == 2 && (s.Go == nil && s.Schema != nil && s.Schema.Format == "int64" || s.Go != nil && s.Go.Kind().String() == "int64"):
		likely = []string{`9007199254740993`} // which a float64 would round
	case roll == 3 && s.Type == fieldtype.Number:
		likely = []string{`0.25`}
	case s.Type == fieldtype.String && durationLike.MatchString(name), goShape != nil && goShape.Opaque && roll > 3:
		likely = stock[3:]
	}
	if s.Schema != nil {
		stock = append(stock, bound(s.Schema.Minimum), bound(s.Schema.Maximum))
	}
	for _, text := range append(slices.Clone(likely), stock...) {
		if v := literal(text); v != nil && !g.isInvisible(s, v) && Allows(s, v) && (goShape == nil || decodes(goShape, v)) {
			return v
		}
	}
	return nil
}

func (g *generator) isInvisible(s *fieldtype.Shape, v *jsontree.Value) bool {
	return g.visible && (v.String() == `""` || v.String() == "[]" || v.OnlyEmptyObjects() || jsontree.Equal(v, s.Default()))
}

var durationLike = regexp.MustCompile(`(?i)timeout|duration|interval|period|every|after|ttl`)

func bound(limit *float64) string {
	if limit == nil {
		return ""
	}
	return strconv.FormatFloat(*limit, 'f', -1, 64)
}

// decodes reports whether a Go type takes v.
func decodes(s *fieldtype.Shape, v *jsontree.Value) bool {
	if s.Go != nil && s.Go.Name() == "RawExtension" && v.Kind() != jsontree.Object {
		return false
	}
	return s.Go == nil || s.Recode(v) != nil
}
