package record

import (
	"github.com/kubeskew/skew/internal/jsontree"
)

// Writer makes a record, in one walk over an object. It enters every place that
// the walk does, and keeps only those in which something is marked.
type Writer struct {
	text    []byte
	entered []entered
	written int // how many of the entered places are in text
	scratch []byte
}

// entered is a list or object that the walk is inside.
type entered struct {
	name   Name
	origin Origin
}

// NewWriter returns a Writer that is at the root of an object.
func NewWriter(apiVersion string) *Writer {
	text := append(make([]byte, headLength, 768), `{"apiVersion":`...)
	return &Writer{text: jsontree.AppendString(text, apiVersion), entered: make([]entered, 0, 12)}
}

// Name names a field or an item. It is spelled out only if it is written.
type Name struct {
	step jsontree.Step
	list *List // of an item
}

// FieldName names an object's member.
func FieldName(key string) Name { return Name{step: jsontree.Field(key)} }

// List names the items of a list: by key where that is unique, so that a later
// webhook may move them, and otherwise by position.
type List struct {
	Matcher jsontree.Matcher
	Value   *jsontree.Value
	counts  map[string]int // of each key
}

// ItemName names the item at an index.
func (l *List) ItemName(index int) Name { return Name{jsontree.Index(index), l} }

func (l *List) isUnique(key string) bool {
	if l.counts == nil {
		l.counts = make(map[string]int, l.Value.Len())
		for _, item := range l.Value.Items() {
			l.counts[l.Matcher.Key(item)]++
		}
	}
	return key != "" && l.counts[key] == 1
}

func (n Name) String() string {
	if n.step.IsField() {
		return fieldPrefix + n.step.Key
	}
	if item := n.list.Value.Item(n.step.Index); n.list.isUnique(n.list.Matcher.Key(item)) {
		return keyName(n.list.Matcher.KeyFields(item))
	}
	return indexName(n.step.Index)
}

// Enter goes into a list or an object.
func (w *Writer) Enter(name Name) {
	w.entered = append(w.entered, entered{name, w.Origin()})
}

// Leave ends what Enter began.
func (w *Writer) Leave() {
	if w.written == len(w.entered) {
		w.text = append(w.text, '}')
		w.written--
	}
	w.entered = w.entered[:len(w.entered)-1]
}

// Origin returns the origin of the entered place.
func (w *Writer) Origin() Origin {
	if len(w.entered) == 0 {
		return Client
	}
	return w.entered[len(w.entered)-1].origin
}

// Cover marks the entered place as an atomic value that the record covers.
func (w *Writer) Cover() {
	w.key(atomicKey)
	w.text = append(w.text, "true"...)
}

// SetOrigin says who set the entered place.
func (w *Writer) SetOrigin(origin Origin) {
	if origin == w.Origin() {
		return
	}
	w.entered[len(w.entered)-1].origin = origin
	w.key(selfKey)
	w.text = append(w.text, '"', marks[origin], '"')
}

// Scalar says who set a value in the entered place.
func (w *Writer) Scalar(name Name, value *jsontree.Value, origin Origin) {
	if origin == Client && w.Origin() == Client {
		return
	}
	w.key(name.String())
	w.text = append(w.text, '"', marks[origin])
	if origin != Client {
		w.scratch = value.AppendCanonical(w.scratch[:0])
		w.text = appendChecksum(w.text, w.scratch)
	}
	w.text = append(w.text, '"')
}

// key begins a member of the entered place, and first writes the way there.
func (w *Writer) key(name string) {
	for _, place := range w.entered[w.written:] {
		w.appendKey(place.name.String())
		w.text = append(w.text, '{')
	}
	w.written = len(w.entered)
	w.appendKey(name)
}

func (w *Writer) appendKey(name string) {
	if w.text[len(w.text)-1] != '{' {
		w.text = append(w.text, ',')
	}
	w.text = append(jsontree.AppendString(w.text, name), ':')
}

// Text ends the record, and returns the value of its annotation.
func (w *Writer) Text() string {
	w.text = append(w.text, '}')
	appendHead(w.text[:0], w.text[headLength:])
	return string(w.text)
}
