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
	w := newWriter(obj, kind, limit)
	members, fits := w.oneEach(records)
	if !fits {
		if members, err = w.packed(records); err != nil {
			return nil, err
		}
	}
	return obj.WithAnnotations(w.annotations.Merge(members)), nil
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
			return nil, errTooMany(largest(records[:i+1]).Place())
		}
	}
	return records, nil
}

func largest(records []record) record {
	return slices.MaxFunc(records, func(a, b record) int { return len(a.text) - len(b.text) })
}

// writer makes the annotations of one object.
type writer struct {
	annotations *jsontree.Value // those that the object has already
	kind        string
	room        int
	compressor
}

func newWriter(obj *jsontree.Value, kind string, limit int) writer {
	w := writer{annotations: obj.Annotations(), kind: kind, room: limit}
	for _, m := range w.annotations.Members() {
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

// freeKey steps aside for an annotation of another kind, or of a later format.
func (w *writer) freeKey(key string) string {
	free := key
	for n := 1; w.annotations.Get(free) != nil; n++ {
		free = key + "-" + strconv.Itoa(n)
	}
	return free
}

func (w *writer) oneEach(records []record) (members []jsontree.Member, fits bool) {
	members, size := make([]jsontree.Member, 0, min(len(records), 64)), 0
	for _, r := range records {
		key, value := w.freeKey(r.annotation(r.identity)), w.seal(w.withKind(r.text))
		size += len(key) + len(value)
		if size > w.room {
			return nil, false
		}
		members = append(members, jsontree.Member{Key: key, Value: jsontree.NewString(value)})
	}
	return members, true
}

func (w *writer) packed(records []record) ([]jsontree.Member, error) {
	slices.SortFunc(records, func(a, b record) int { return bytes.Compare(a.identity, b.identity) })
	texts := make([][]byte, len(records))
	for i, r := range records {
		texts[i] = r.text
	}
	texts[0] = append([]byte("["), w.withKind(texts[0])...)
	texts[len(texts)-1] = append(texts[len(texts)-1], ']')
	key, value := w.freeKey(packedKey), w.seal(bytes.Join(texts, []byte(",")))
	if size := len(key) + len(value); size > w.room {
		return nil, fmt.Errorf("%s is %w: the fields that this version lacks take %d bytes of annotations, and %d are free; make it smaller, or stop serving this version",
			largest(records), ErrTooLarge, size, max(w.room, 0))
	}
	return []jsontree.Member{{Key: key, Value: jsontree.NewString(value)}}, nil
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

// compressor shares one deflater, which is costly to make, among an object's entries.
type compressor struct{ w *flate.Writer }

// seal returns the annotation value for text: format, checksum and payload.
func (z *compressor) seal(text []byte) string {
	if len(text) > compressAbove {
		var buf bytes.Buffer
		if z.w == nil {
			z.w, _ = flate.NewWriter(nil, flate.DefaultCompression) // fails only on a bad level
		}
		z.w.Reset(&buf)
		_, _ = z.w.Write(text) // a bytes.Buffer takes everything
		_ = z.w.Close()
		if base64.RawStdEncoding.EncodedLen(buf.Len()) < len(text) {
			return deflateFormat + ":" + checksum(text) + ":" + base64.RawStdEncoding.EncodeToString(buf.Bytes())
		}
	}
	return plainFormat + ":" + checksum(text) + ":" + string(text)
}

func checksum(text []byte) string {
	return strconv.FormatUint(1<<32|uint64(crc32.ChecksumIEEE(text)), 16)[1:]
}
