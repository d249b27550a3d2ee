package kept

import (
	"errors"
	"io"
	"strings"

	"github.com/kubeskew/skew/internal/jsontree"
)

// How many bytes of text cost as much to convert as these.
const (
	weightPerValue  = 32
	weightPerMember = 40  // on top of its value's, since it may become an entry
	weightPerStruct = 256 // on top of that of an object in a value, which may become a large Go struct
	weightPerEscape = 16  // of a character that encoding/json writes as six
	weightPerEntry  = 300
)

var errTooHeavy = errors.New("metadata.annotations: those under " + Prefix +
	" hold too many values, or too much text, for an object of this size; use fewer, or write it in the version that has those fields")

// Weight measures what obj's compressed entries hold, without reading them: their bytes, and
// more for each value. DEFLATE makes 8 MiB of 10 KB, and a value takes a hundred times its
// text in memory. typed says that the values are going to be decoded into Go types. It
// stops counting once it is past limit.
func Weight(obj *jsontree.Value, typed bool, limit int) int {
	z := inflater{room: maxInflated} // Read stops there too.
	var buf []byte
	weight := 0
	for _, m := range obj.Annotations().Members() {
		if !strings.HasPrefix(m.Key, Prefix) || weight > limit {
			continue
		}
		format, _, payload := split(m.Value.Text())
		if format != deflateFormat {
			continue
		}
		if buf == nil {
			buf = make([]byte, 4<<10)
		}
		s := scale{typed: typed}
		inflated, _ := io.CopyBuffer(&s, io.LimitReader(z.open(payload), int64(min(z.room, limit-weight+1))), buf) // What is damaged weighs too.
		weight, z.room = weight+s.weight, z.room-int(inflated)
	}
	return weight
}

// scale weighs the JSON of an annotation, as it is written to it.
type scale struct {
	weight                   int
	typed, inString, escaped bool
	// objects counts those that are open. The outermost is an entry, and inPath says that
	// its member is the path, as far as the last bytes show.
	objects int
	inPath  bool
	last    [len(`"path":`)]byte
}

func (s *scale) Write(text []byte) (int, error) {
	s.weight += len(text)
	for _, c := range text {
		if s.objects == 1 {
			copy(s.last[:], s.last[1:])
			s.last[len(s.last)-1] = c
		}
		switch {
		case s.escaped:
			s.escaped = false
		case c == '"':
			s.inString = !s.inString
		case s.inString:
			if s.escaped = c == '\\'; c == '<' || c == '>' || c == '&' {
				s.weight += weightPerEscape
			}
		case c == ':':
			if s.weight += weightPerMember; s.objects == 1 {
				s.inPath = string(s.last[:]) == `"path":`
			}
		case c == '{':
			if s.weight += weightPerValue; s.typed && s.objects > 0 && !s.inPath {
				s.weight += weightPerStruct
			}
			s.objects++
		case c == '}':
			s.objects--
		case c == ',' || c == '[':
			s.weight += weightPerValue
		}
	}
	return len(text), nil
}

// CheckWeight returns an error if obj's entries weigh more than limit.
func CheckWeight(obj *jsontree.Value, typed bool, limit int) error {
	if Weight(obj, typed, limit) > limit {
		return errTooHeavy
	}
	return nil
}

// CheckCount returns an error if entries, less their values, weigh more than limit over
// those that were there before.
func CheckCount(entries, before []Entry, limit int) error {
	weigh := func(entries []Entry) (weight int) {
		for _, e := range entries {
			weight += weightPerEntry + weightPerValue*len(e.Path) + e.leastPathSize()
		}
		return weight
	}
	if weigh(entries) > limit+weigh(before) {
		return errTooHeavy
	}
	return nil
}
