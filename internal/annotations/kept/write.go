package kept

import (
	"bytes"
	"compress/flate"
	"encoding/base64"
	"fmt"
	"hash/crc32"
	"slices"
	"strconv"

	"github.com/kubeskew/skew/internal/annotations/reserved"
	"github.com/kubeskew/skew/internal/jsontree"
)

const (
	// Prefix starts the key of every annotation that holds entries.
	Prefix = reserved.KeptPrefix

	// MaxAnnotationBytes is the API server's limit on an object's annotations.
	MaxAnnotationBytes = 256 << 10
	// MaxUnpackedBytes bounds the entries of one object once they are
	// decompressed. The API server takes 3 MiB from a client.
	MaxUnpackedBytes = 8 << 20

	packedKey     = Prefix + "packed"
	compressAbove = 1 << 10
	plainFormat   = "1"
	deflateFormat = "1z"
)

// Write returns obj, which has no entries, with these in its annotations. All its
// annotations together must fit into limit bytes. kind is obj's kind and group.
func Write(obj *jsontree.Value, kind string, entries []Entry, limit int) (*jsontree.Value, error) {
	if len(entries) == 0 {
		return obj, nil
	}
	records, err := encodeAll(entries)
	if err != nil {
		return nil, err
	}
	w := newWriter(obj, kind, limit, len(entries))
	for _, r := range records {
		if !w.add(r.annotation(r.identity), w.seal(w.withKind(r.text))) {
			return w.packed(records)
		}
	}
	return w.result(), nil
}

// record is an entry in its stored form, less the kind.
type record struct {
	*Entry
	identity, text []byte
}

func encodeAll(entries []Entry) ([]record, error) {
	records, size := make([]record, len(entries)), 0
	for i := range entries {
		e := &entries[i]
		records[i] = record{e, e.identity(), e.encode()}
		size += len(records[i].text) + len(",")
		if size >= MaxUnpackedBytes {
			return nil, errTooMany(largest(records[:i+1]).String())
		}
	}
	return records, nil
}

func largest(records []record) record {
	return slices.MaxFunc(records, func(a, b record) int { return len(a.text) - len(b.text) })
}

// writer adds annotations to one object.
type writer struct {
	obj        *jsontree.Value
	kind       string
	added      []jsontree.Member
	size, room int           // the bytes of those added, and those that obj had free
	deflater   *flate.Writer // costly to make, and so shared by the entries
}

func newWriter(obj *jsontree.Value, kind string, limit, entries int) writer {
	w := writer{obj: obj, kind: kind, room: limit, added: make([]jsontree.Member, 0, min(entries, 64))}
	for _, m := range obj.Annotations().Members() {
		w.room -= len(m.Key) + len(m.Value.Text())
	}
	return w
}

// withKind names the object's kind in a record, so that the annotation has no
// effect on a child of another kind that a controller copies it to.
func (w *writer) withKind(text []byte) []byte {
	out := append(make([]byte, 0, len(text)+len(w.kind)+16), text[:len(text)-1]...)
	return append(jsontree.AppendString(append(out, `,"kind":`...), w.kind), '}')
}

// add adds an annotation if it fits. Its key steps aside for an annotation of another
// kind, or of a later format.
func (w *writer) add(key, value string) (fits bool) {
	free := key
	for n := 1; w.obj.Annotations().Get(free) != nil; n++ {
		free = key + "-" + strconv.Itoa(n)
	}
	if w.size += len(free) + len(value); w.size > w.room {
		return false
	}
	w.added = append(w.added, jsontree.Member{Key: free, Value: jsontree.NewString(value)})
	return true
}

func (w *writer) result() *jsontree.Value {
	return w.obj.WithAnnotations(w.obj.Annotations().Merge(w.added))
}

// packed starts again, and puts all the records into one annotation.
func (w *writer) packed(records []record) (*jsontree.Value, error) {
	w.added, w.size = nil, 0
	slices.SortFunc(records, func(a, b record) int { return bytes.Compare(a.identity, b.identity) })
	texts := make([][]byte, len(records))
	for i, r := range records {
		texts[i] = r.text
	}
	texts[0] = append([]byte("["), w.withKind(texts[0])...)
	texts[len(texts)-1] = append(texts[len(texts)-1], ']')
	if !w.add(packedKey, w.seal(bytes.Join(texts, []byte(",")))) {
		return nil, fmt.Errorf("%s is %w: the fields that this version lacks take %d bytes of annotations, and %d are free; make it smaller, or stop serving this version",
			largest(records), ErrTooLarge, w.size, max(w.room, 0))
	}
	return w.result(), nil
}

func (e Entry) encode() []byte {
	b := jsontree.AppendString(append(make([]byte, 0, 96+len(e.Path)+e.leastPathSize()+e.Value.Size()), `{"from":`...), e.Version)
	b = e.appendPath(append(b, `,"path":`...))
	if e.Value != nil {
		b = e.Value.AppendCanonical(append(b, `,"value":`...))
	}
	if e.Was != "" {
		b = jsontree.AppendString(append(b, `,"was":`...), e.Was)
	}
	if e.Recreatable > 0 {
		b = strconv.AppendInt(append(b, `,"loose":`...), int64(e.Recreatable), 10)
	}
	if e.Dropped {
		b = strconv.AppendInt(append(b, `,"at":`...), int64(e.Path[len(e.Path)-1].Index), 10)
	}
	var fingerprints []jsontree.Member
	for i, s := range e.Path {
		if s.Items != nil {
			fingerprints = append(fingerprints, jsontree.Member{Key: strconv.Itoa(i), Value: s.Items})
		}
	}
	if fingerprints != nil {
		b = jsontree.NewObject(fingerprints).AppendCanonical(append(b, `,"lists":`...))
	}
	return append(b, '}')
}

// seal returns the annotation value for text: format, checksum and payload.
func (w *writer) seal(text []byte) string {
	if len(text) > compressAbove {
		var buf bytes.Buffer
		if w.deflater == nil {
			w.deflater, _ = flate.NewWriter(nil, flate.DefaultCompression) // fails only on a bad level
		}
		w.deflater.Reset(&buf)
		_, _ = w.deflater.Write(text) // a bytes.Buffer takes everything
		_ = w.deflater.Close()
		if base64.RawStdEncoding.EncodedLen(buf.Len()) < len(text) {
			return deflateFormat + ":" + checksum(text) + ":" + base64.RawStdEncoding.EncodeToString(buf.Bytes())
		}
	}
	return plainFormat + ":" + checksum(text) + ":" + string(text)
}

func checksum(text []byte) string {
	return strconv.FormatUint(1<<32|uint64(crc32.ChecksumIEEE(text)), 16)[1:]
}
