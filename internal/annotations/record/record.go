// Package record reads and writes the ratchet's record of defaults.
//
// managedFields treat an atomic list or map as one value, so they do not say
// which parts of it a client sent. The record does, in one annotation:
//
//	1:<checksum>:{"apiVersion":"example.com/v1","f:spec":{"f:containers":
//	  {"atomic":true,"k:{\"name\":\"app\"}":{"f:imagePullPolicy":"+7d4a1c0e"}}}}
//
// This is a stored format, which docs/formats.md describes. Every later
// release must read it, so it may be added to only under a new version number.
package record

import (
	"encoding/binary"
	"encoding/hex"
	"hash/crc32"
	"strconv"

	"github.com/kubeskew/skew/internal/annotations/reserved"
	"github.com/kubeskew/skew/internal/jsontree"
)

// Annotation is the key of the annotation that holds the record.
const Annotation = reserved.Record

const (
	version = "1:"
	// headLength is that of the version, the checksum and its colon.
	headLength = len(version) + checksumLength + 1

	checksumLength = 8

	atomicKey = "atomic" // true on an atomic value that the record covers
	selfKey   = "."      // the origin of a list or object itself

	fieldPrefix = "f:"
	keyPrefix   = "k:"
	indexPrefix = "i:"
)

// Origin is who set a value.
type Origin uint8

// The origins of a value.
const (
	Client Origin = iota
	Default
	Unknown
)

// marks holds the character that stands for each Origin.
const marks = "-+?"

// Cut returns an object without its record, and the annotation's value or nil.
func Cut(obj *jsontree.Value) (rest, text *jsontree.Value) {
	if text = obj.Annotations().Get(Annotation); text == nil {
		return obj, nil
	}
	return obj.WithAnnotations(obj.Annotations().With(Annotation, nil)), text
}

// Attach returns an object with text as its record. Nil changes nothing.
func Attach(obj, text *jsontree.Value) *jsontree.Value {
	if text == nil {
		return obj
	}
	return obj.WithAt(jsontree.Fields("metadata", "annotations", Annotation), text)
}

func appendChecksum(dst, data []byte) []byte {
	var sum [4]byte
	binary.BigEndian.PutUint32(sum[:], crc32.ChecksumIEEE(data))
	return hex.AppendEncode(dst, sum[:])
}

func keyName(keys *jsontree.Value) string {
	return string(keys.AppendCanonical(append(make([]byte, 0, 64), keyPrefix...)))
}

func indexName(index int) string { return indexPrefix + strconv.Itoa(index) }
