package kept

import (
	"compress/flate"
	"encoding/base64"
	"io"
	"strconv"
	"strings"

	"github.com/kubeskew/skew/internal/jsontree"
)

// Read returns obj without the annotations that hold entries, and the entries.
// Clients can edit annotations, so one that is damaged is skipped.
func Read(obj *jsontree.Value) (*jsontree.Value, []Entry) {
	metadata := obj.Get("metadata")
	annotations := metadata.Get("annotations")
	var entries []Entry
	room := MaxUnpackedBytes
	rest := annotations.Map(func(step jsontree.Step, value *jsontree.Value) *jsontree.Value {
		if !strings.HasPrefix(step.Key, Prefix) {
			return value
		}
		record := unseal(value.Text(), &room)
		records := record.Items()
		if record.Kind() == jsontree.Object {
			records = []*jsontree.Value{record}
		}
		for _, r := range records {
			if e, ok := decode(r); ok {
				entries = append(entries, e)
			}
		}
		return nil
	})
	if rest == annotations {
		return obj, nil
	}
	if rest.Len() == 0 {
		rest = nil
	}
	return obj.With("metadata", metadata.With("annotations", rest)), entries
}

// unseal returns the JSON in an annotation value, or nil. It inflates at most
// *room bytes, and takes off what it used.
func unseal(value string, room *int) *jsontree.Value {
	format, rest, _ := strings.Cut(value, ":")
	sum, payload, _ := strings.Cut(rest, ":")
	var text []byte
	switch format {
	case plainFormat:
		text = []byte(payload)
	case deflateFormat:
		if *room <= 0 {
			return nil
		}
		inflater := flate.NewReader(base64.NewDecoder(base64.RawStdEncoding, strings.NewReader(payload)))
		text, _ = io.ReadAll(io.LimitReader(inflater, int64(*room))) // a short read fails the checksum
		*room -= len(text)
	}
	if checksum(text) != sum {
		return nil
	}
	record, _ := jsontree.Parse(text)
	return record
}

func decode(record *jsontree.Value) (e Entry, ok bool) {
	loose, _ := record.Get("loose").Int()
	e = Entry{Version: record.Get("from").Text(), Value: record.Get("value"), Was: record.Get("was").Text(), Loose: int(min(loose, maxSteps))}
	steps, sketches := record.Get("path").Items(), record.Get("lists")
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
			e.Path[i] = Step{Index: int(index), Items: sketches.Get(strconv.Itoa(i))}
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
