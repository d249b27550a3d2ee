package kept

import (
	"bytes"
	"compress/flate"
	"encoding/base64"
	"fmt"
	"hash/crc32"
	"slices"
	"strconv"

	"github.com/kubeskew/skew/internal/jsontree"
	"github.com/kubeskew/skew/internal/reserved"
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

// Write returns obj, which has no entries, with these in its annotations. All
// its annotations together must fit into limit bytes.
func Write(obj *jsontree.Value, entries []Entry, limit int) (*jsontree.Value, error) {
	if len(entries) == 0 {
		return obj, nil
	}
	metadata := obj.Get("metadata")
	annotations := metadata.Get("annotations")
	room := limit
	for _, m := range annotations.Members() {
		room -= len(m.Key) + len(m.Value.Text())
	}

	type record struct{ identity, text []byte }
	var z compressor
	records, members := make([]record, len(entries)), make([]jsontree.Member, len(entries))
	var size, unpacked, largest, largestSize int
	for i, e := range entries {
		records[i] = record{e.identity(), e.encode()}
		key, value := e.annotation(records[i].identity), z.seal(records[i].text)
		members[i] = jsontree.Member{Key: key, Value: jsontree.NewString(value)}
		size, unpacked = size+len(key)+len(value), unpacked+len(records[i].text)+1
		if len(value) > largestSize {
			largest, largestSize = i, len(value)
		}
	}
	if unpacked >= MaxUnpackedBytes {
		return nil, fmt.Errorf("%s and the other fields that this version lacks take %d bytes, over the limit of %d; make them smaller", entries[largest], unpacked, MaxUnpackedBytes)
	}
	if size > room {
		slices.SortFunc(records, func(a, b record) int { return bytes.Compare(a.identity, b.identity) })
		packed := make([]byte, 0, unpacked+1)
		for _, r := range records {
			packed = append(append(packed, ','), r.text...)
		}
		packed[0] = '['
		value := z.seal(append(packed, ']'))
		if size = len(packedKey) + len(value); size > room {
			return nil, fmt.Errorf("%s is too large to keep: the fields that this version lacks take %d bytes of annotations, and %d are free; make it smaller, or stop serving this version",
				entries[largest], size, max(room, 0))
		}
		members = []jsontree.Member{{Key: packedKey, Value: jsontree.NewString(value)}}
	}
	return obj.With("metadata", metadata.With("annotations", annotations.Merge(members))), nil
}

func (e Entry) encode() []byte {
	b := jsontree.AppendString(append(make([]byte, 0, 128), `{"from":`...), e.Version)
	b = e.appendPath(append(b, `,"path":`...))
	if e.Value != nil {
		b = e.Value.AppendCanonical(append(b, `,"value":`...))
	}
	if e.Was != "" {
		b = jsontree.AppendString(append(b, `,"was":`...), e.Was)
	}
	if e.Loose > 0 {
		b = strconv.AppendInt(append(b, `,"loose":`...), int64(e.Loose), 10)
	}
	if e.Dropped {
		b = strconv.AppendInt(append(b, `,"at":`...), int64(e.Path[len(e.Path)-1].Index), 10)
	}
	var sketches []jsontree.Member
	for i, s := range e.Path {
		if s.Items != nil {
			sketches = append(sketches, jsontree.Member{Key: strconv.Itoa(i), Value: s.Items})
		}
	}
	if sketches != nil {
		b = jsontree.NewObject(sketches).AppendCanonical(append(b, `,"lists":`...))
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
