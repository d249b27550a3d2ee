package kept_test

import (
	"bytes"
	"compress/flate"
	"encoding/base64"
	"fmt"
	"hash/crc32"
	"math/rand/v2"
	"runtime"
	"strings"
	"testing"

	"github.com/kubeskew/skew/internal/annotations/kept"
	"github.com/kubeskew/skew/internal/jsontree"
	"github.com/kubeskew/skew/internal/testing/jsontest"
)

const kind = "Gadget.example.com"

var guide = kept.Guide{
	Keys:      func(jsontree.Path) []string { return nil },
	Removable: func(jsontree.Path) bool { return true },
	IsMap:     func(jsontree.Path) bool { return false },
}

func annotated(value string) *jsontree.Value {
	return jsontree.NewObject(nil).WithAt(jsontree.Fields("metadata", "annotations", kept.Prefix+"x"), jsontree.NewString(value))
}

func seal(text string) string {
	return fmt.Sprintf("1:%08x:%s", crc32.ChecksumIEEE([]byte(text)), text)
}

func random(r *rand.Rand, depth int) any {
	return jsontest.Random(r, depth, true, 0, 1.5, "", "a", "b", strings.Repeat("long", 400))
}

// Whatever a conversion makes of a value, the stored entries must undo it.
func TestEntriesUndoAnyChange(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 1))
	for range 2000 {
		whole, _ := jsontree.From(map[string]any{"spec": random(r, 4)})
		back, _ := jsontree.From(map[string]any{"spec": random(r, 4)})
		found, err := kept.Find("v1", whole, back, guide)
		if err != nil {
			t.Fatal(err)
		}
		stored, err := kept.Write(back, kind, found, kept.MaxAnnotationBytes)
		if err != nil {
			t.Fatal(err)
		}
		body, entries := kept.Read(stored, kind)
		if got := kept.Restore(body, nil, entries); !jsontree.Equal(got.Get("spec"), whole.Get("spec")) {
			t.Fatalf("%s", strings.ReplaceAll(fmt.Sprintf("%s\ncame back from %s\nas %s", whole, stored, got), "long", ""))
		}
	}
}

// bomb returns an object whose annotation inflates to 1 GiB.
func bomb() *jsontree.Value {
	var block bytes.Buffer
	w, _ := flate.NewWriter(&block, flate.BestCompression)
	_, _ = w.Write(make([]byte, 1<<20))
	_ = w.Flush()
	return annotated("1z:00000000:" + base64.RawStdEncoding.EncodeToString(bytes.Repeat(block.Bytes(), 1<<10)))
}

func TestUnpackingIsBounded(t *testing.T) {
	obj := bomb()
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	_, entries := kept.Read(obj, kind)
	runtime.ReadMemStats(&after)
	if allocated := after.TotalAlloc - before.TotalAlloc; len(entries) > 0 || allocated > 128<<20 {
		t.Errorf("got %d entries for %d MiB", len(entries), allocated>>20)
	}
}

// FuzzRead seals what it is given, since no checksum stops a client that means it.
func FuzzRead(f *testing.F) {
	for _, seed := range []string{
		`{"from":"v1","path":["spec","l",{"name":"a"},"x"],"value":1,"loose":2}`,
		`[{"from":"v1","path":["spec","l",1,"x"],"value":1,"lists":{"2":[{},{"y":1}]}},{"from":"v1","path":["spec","l",9],"value":{}}]`,
		`{"from":"v1","path":["metadata","name"],"value":"other","was":"x"}`,
		`{"from":"v1","path":["spec",-1,true]}`,
	} {
		f.Add(seed)
	}
	target, _ := jsontree.ParseString(`{"metadata":{"name":"n"},"spec":{"l":[{"name":"a"},{"y":1},2],"o":{"n":null}}}`)
	f.Fuzz(func(t *testing.T, text string) {
		kept.Read(annotated(text), kind)
		body, entries := kept.Read(annotated(seal(text)), kind)
		if body.Get("metadata").Len() > 0 && len(entries) > 0 {
			t.Fatalf("the annotation stayed: %s", body)
		}
		got := kept.Restore(target, nil, entries)
		if _, err := jsontree.Parse(got.JSON()); err != nil || got.Get("metadata") != target.Get("metadata") {
			t.Fatalf("restored %s, %v", got, err)
		}
		if stored, err := kept.Write(body, kind, entries, kept.MaxAnnotationBytes); err == nil && len(entries) == 1 {
			if _, again := kept.Read(stored, kind); !jsontree.Equal(kept.Restore(target, nil, again), got) {
				t.Fatalf("written again as %s, the entry restores something else", stored)
			}
		}
	})
}
