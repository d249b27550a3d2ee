package record_test

import (
	"math/rand/v2"
	"testing"

	"github.com/kubeskew/skew/internal/annotations/record"
	"github.com/kubeskew/skew/internal/jsontree"
	"github.com/kubeskew/skew/internal/testing/jsontest"
)

// write gives everything inside v a random origin, and notes it by path.
func write(r *rand.Rand, w *record.Writer, path jsontree.Path, v *jsontree.Value, origins map[string]record.Origin) {
	names := &record.List{Value: v}
	v.Map(func(step jsontree.Step, child *jsontree.Value) *jsontree.Value {
		name, origin := record.FieldName(step.Key), record.Origin(r.IntN(3))
		if !step.IsField() {
			name = names.ItemName(step.Index)
		}
		origins[path.Child(step).Pointer()] = origin
		if !child.IsContainer() {
			w.Scalar(name, child, origin)
			return child
		}
		w.Enter(name)
		w.SetOrigin(origin)
		write(r, w, path.Child(step), child, origins)
		w.Leave()
		return child
	})
}

// read calls found with the place of everything inside v.
func read(at record.Place, path jsontree.Path, v *jsontree.Value, found func(jsontree.Path, record.Place, *jsontree.Value)) {
	items := at.Items()
	v.Map(func(step jsontree.Step, child *jsontree.Value) *jsontree.Value {
		place := at.Field(step.Key)
		if !step.IsField() {
			place = items(step.Index, child)
		}
		found(path.Child(step), place, child)
		read(place, path.Child(step), child, found)
		return child
	})
}

func randomRecord(r *rand.Rand) (obj *jsontree.Value, text string, origins map[string]record.Origin) {
	obj, _ = jsontree.From(map[string]any{"apiVersion": "v1", "spec": []any{
		jsontest.Random(r, 4, "a", "b", 1, true, nil), jsontest.Random(r, 4, "a", "\"", 0.5), jsontest.Random(r, 2, "a"),
	}})
	w, origins := record.NewWriter("v1"), map[string]record.Origin{}
	w.Enter(record.FieldName("spec"))
	w.Cover()
	write(r, w, nil, obj.Get("spec"), origins)
	w.Leave()
	return obj, w.Text(), origins
}

func TestWhatIsWrittenIsRead(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 1))
	for range 2000 {
		obj, text, origins := randomRecord(r)
		// In another version the record holds too, as long as every name does.
		obj = obj.With("apiVersion", jsontree.NewString([]string{"v1", "v2"}[r.IntN(2)]))
		read(record.Read(jsontree.NewString(text), obj).Field("spec"), nil, obj.Get("spec"), func(path jsontree.Path, at record.Place, v *jsontree.Value) {
			if got, want := at.Origin(v), origins[path.Pointer()]; got != want || !at.Covered() {
				t.Fatalf("%s of %s has origin %d under %s, want %d", path, obj, got, text, want)
			}
		})
	}
}

func TestDamagedRecordCountsAsAbsent(t *testing.T) {
	r := rand.New(rand.NewPCG(2, 2))
	for range 2000 {
		obj, text, _ := randomRecord(r)
		flipped := []byte(text)
		flipped[r.IntN(len(flipped))] ^= 1 << r.IntN(7)
		for _, damaged := range []string{string(flipped), text[:r.IntN(len(text))]} {
			if !record.Read(jsontree.NewString(damaged), obj).Empty() {
				t.Fatalf("%q was read", damaged)
			}
		}
	}
}

func TestCutUndoesAttach(t *testing.T) {
	for _, text := range []string{`{"metadata":{}}`, `{"metadata":{"annotations":{"a":"b"}}}`} {
		obj, _ := jsontree.ParseString(text)
		rest, cut := record.Cut(record.Attach(obj, jsontree.NewString("record")))
		if rest.String() != text || cut.Text() != "record" {
			t.Errorf("%s became %s and %s", text, rest, cut)
		}
	}
}
