package kept

import (
	"compress/flate"
	"encoding/base64"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/kubeskew/skew/internal/jsontree"
)

// maxInflated allows for the kind, which each annotation repeats and MaxUnpackedBytes does not count.
const maxInflated = MaxUnpackedBytes + MaxAnnotationBytes

// Read returns obj without the annotations that hold its entries, and the entries.
// kind is obj's kind and group.
//
// Clients can edit annotations, so one that is damaged is dropped. One of a later
// format stays in the object, for the release that wrote it. So does one of
// another kind, which a controller has copied there.
func Read(obj *jsontree.Value, kind string) (*jsontree.Value, []Entry) {
	var entries []Entry
	z := inflater{room: maxInflated}
	rest := obj.Annotations().Map(func(step jsontree.Step, value *jsontree.Value) *jsontree.Value {
		if !strings.HasPrefix(step.Key, Prefix) || isLater(step.Key, value) {
			return value
		}
		records := recordsIn(z.unseal(value.Text()))
		if len(records) > 0 && isOfAnotherKind(records[0], kind) {
			return value
		}
		for _, r := range records {
			if e, ok := decode(r); ok {
				entries = append(entries, e)
			}
		}
		return nil
	})
	return obj.WithAnnotations(rest), entries
}

// isOfAnotherKind is false for a record that names no kind, as the first ones did not.
func isOfAnotherKind(record *jsontree.Value, kind string) bool {
	return record.Get("kind") != nil && record.Get("kind").Text() != kind
}

// AddsOnlyKind reports whether the annotation value after holds the same entries
// as before, and names the kind that before leaves out.
func AddsOnlyKind(before, after string) bool {
	z := inflater{room: 2 * maxInflated}
	unnamed, named := recordsIn(z.unseal(before)), recordsIn(z.unseal(after))
	if len(named) == 0 || named[0].Get("kind") == nil {
		return false
	}
	return slices.EqualFunc(unnamed, slices.Concat([]*jsontree.Value{named[0].With("kind", nil)}, named[1:]), jsontree.Equal)
}

// recordsIn returns the one record of an annotation, or those of the packed one.
func recordsIn(payload *jsontree.Value) []*jsontree.Value {
	if payload.Kind() == jsontree.Object {
		return []*jsontree.Value{payload}
	}
	return payload.Items()
}

var anyFormat = regexp.MustCompile(`^[1-9][0-9]*[a-z]*:`)

// isLater reports whether an annotation holds entries in a format after 1 and 1z.
func isLater(key string, value *jsontree.Value) bool {
	if !strings.HasPrefix(key, Prefix) {
		return false
	}
	text := value.Text()
	format, _, _ := strings.Cut(text, ":")
	return format != plainFormat && format != deflateFormat && anyFormat.MatchString(text)
}

// WithLaterFormatsOf returns obj with the entries of a later format that stored
// has, in place of its own.
func WithLaterFormatsOf(obj, stored *jsontree.Value) *jsontree.Value {
	return withThoseOf(obj, stored, isLater)
}

// WithEntriesOf is WithLaterFormatsOf for the entries of every format, unread.
func WithEntriesOf(obj, stored *jsontree.Value) *jsontree.Value {
	return withThoseOf(obj, stored, func(key string, value *jsontree.Value) bool { return value != nil && strings.HasPrefix(key, Prefix) })
}

func withThoseOf(obj, stored *jsontree.Value, counts func(key string, value *jsontree.Value) bool) *jsontree.Value {
	var changes []jsontree.Member
	jsontree.Join(obj.Annotations(), stored.Annotations(), func(key string, own, stored *jsontree.Value) {
		switch {
		case jsontree.Same(own, stored):
		case counts(key, stored):
			changes = append(changes, jsontree.Member{Key: key, Value: stored})
		case counts(key, own):
			changes = append(changes, jsontree.Member{Key: key})
		}
	})
	return obj.WithAnnotations(obj.Annotations().Merge(changes))
}

// inflater shares one decompressor, which is costly to make, among an object's entries.
type inflater struct {
	r    io.Reader
	room int // the bytes that may still be inflated
}

func (z *inflater) open(payload string) io.Reader {
	compressed := base64.NewDecoder(base64.RawStdEncoding, strings.NewReader(payload))
	if z.r == nil {
		z.r = flate.NewReader(compressed)
	} else {
		_ = z.r.(flate.Resetter).Reset(compressed, nil) // it cannot fail
	}
	return z.r
}

func split(value string) (format, sum, payload string) {
	format, rest, _ := strings.Cut(value, ":")
	sum, payload, _ = strings.Cut(rest, ":")
	return format, sum, payload
}

// unseal returns the JSON in an annotation value, or nil.
func (z *inflater) unseal(value string) *jsontree.Value {
	format, sum, payload := split(value)
	var text []byte
	switch format {
	case plainFormat:
		text = []byte(payload)
	case deflateFormat:
		if z.room <= 0 {
			return nil
		}
		text, _ = io.ReadAll(io.LimitReader(z.open(payload), int64(z.room))) // a short read fails the checksum
		z.room -= len(text)
	}
	if checksum(text) != sum {
		return nil
	}
	record, _ := jsontree.Parse(text)
	return record
}

func decode(record *jsontree.Value) (e Entry, ok bool) {
	recreatable, _ := record.Get("loose").Int()
	e = Entry{Version: record.Get("from").Text(), Value: record.Get("value"), Was: record.Get("was").Text(), Recreatable: int(min(recreatable, maxSteps))}
	steps, fingerprints := record.Get("path").Items(), record.Get("lists")
	if e.Version == "" || len(steps) == 0 || len(steps) > maxSteps || steps[0].Kind() != jsontree.String || !jsontree.IsBody(steps[0].Text()) {
		return Entry{}, false
	}
	e.Path = make([]Step, len(steps))
	for i, step := range steps {
		switch index, whole := step.Int(); {
		case step.Kind() == jsontree.String:
			e.Path[i] = Step{Field: step.Text(), Index: -1}
		case step.Kind() == jsontree.Object && step.Len() > 0:
			e.Path[i] = Step{Key: step}
		case whole && index >= 0 && index < MaxUnpackedBytes:
			e.Path[i] = Step{Index: int(index), Items: fingerprints.Get(strconv.Itoa(i))}
		default:
			return Entry{}, false
		}
	}
	if at, dropped := record.Get("at").Int(); dropped {
		last := &e.Path[len(e.Path)-1]
		if last.Index < 0 || at < 0 || at >= MaxUnpackedBytes || e.Value == nil {
			return Entry{}, false
		}
		last.Index, e.Dropped = int(at), true
	}
	return e, true
}
