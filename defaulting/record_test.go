package defaulting_test

import (
	"context"
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/kubeskew/skew/defaulting"
	"github.com/kubeskew/skew/golden"
)

// These records were written from the format's description, and not by the
// library. Never regenerate or change one: users have stored their like.
func TestStoredFormat(t *testing.T) {
	golden.Run(t, "testdata/stored", func(c golden.Case) (any, error) {
		result, err := newRatchet(t, func(ctx context.Context, w *Widget) error {
			if strings.Contains(c.Name, "block") {
				return defaults("security")(ctx, w)
			}
			return defaults("pull", "operator")(ctx, w)
		}).Apply(t.Context(), c.Before, c.Stored)
		if err != nil {
			return nil, err
		}
		return map[string]any{"spec": tree(t, result.Object).Get("spec"), "warnings": len(result.Warnings)}, nil
	})
}

// crowded returns a create of a Widget with many items and one long annotation.
func crowded(items, annotationBytes int) []byte {
	w := &Widget{}
	w.Annotations = map[string]string{"note": strings.Repeat("x", annotationBytes)}
	for i := range items {
		w.Spec.Items = append(w.Spec.Items, Item{Name: fmt.Sprint("item", i)})
	}
	_ = json.Unmarshal([]byte(`[{"manager":"user","fieldsV1":{"f:spec":{"f:items":{}}}}]`), &w.ManagedFields)
	data, _ := json.Marshal(w)
	return data
}

func TestRecordIsBounded(t *testing.T) {
	const limit = 256 << 10 // of all annotations
	for _, c := range []struct {
		why               string
		items, annotation int
		record, warning   string
	}{
		{"it fits", 1000, 0, `item999`, ""},
		{"it would pass its own limit", 2000, 0, `{"f:items":{"atomic":true}}`, "gets today's default"},
		{"it would take over half of the room", 1000, 200 << 10, `{"f:items":{"atomic":true}}`, "gets today's default"},
		{"there is no room at all", 1, limit - 100, "", "may be kept"},
	} {
		result, err := newRatchet(t, defaults("pull")).Apply(t.Context(), crowded(c.items, c.annotation), nil)
		if err != nil {
			t.Fatal(err)
		}
		record := tree(t, result.Object).Get("metadata").Get("annotations").Get(defaulting.RecordAnnotation).Text()
		if !strings.Contains(record, c.record) || (record == "") != (c.record == "") || len(record) > 64<<10 {
			t.Errorf("%s: the record is %.200q, of %d bytes; want one with %q", c.why, record, len(record), c.record)
		}
		if got := strings.Join(result.Warnings, ""); !strings.HasSuffix(got, c.warning) || (got == "") != (c.warning == "") {
			t.Errorf("%s: the warnings are %q, want %q", c.why, got, c.warning)
		}
	}
}

// The record must never be the reason why an annotation of the client's is refused.
func TestRecordMakesWayForAnAnnotation(t *testing.T) {
	r := newRatchet(t, defaults("pull"))
	created, err := r.Apply(t.Context(), crowded(1000, 0), nil)
	if err != nil {
		t.Fatal(err)
	}
	edited := strings.Replace(string(created.Object), `"note":""`, `"note":"`+strings.Repeat("x", 250<<10)+`"`, 1)
	updated, err := r.Apply(t.Context(), []byte(edited), created.Object)
	if size := tree(t, updated.Object).Get("metadata").Get("annotations").Size(); err != nil || size > 256<<10 || len(updated.Warnings) != 1 {
		t.Errorf("the annotations have %d bytes, with warnings %q and error %v", size, updated.Warnings, err)
	}
}

// Users' golden cases hold these bytes, and docs/formats.md shows them.
func TestRecordIsWrittenAsDocumented(t *testing.T) {
	const (
		manifest = `{"apiVersion":"example.com/v1","metadata":{"managedFields":[{"fieldsV1":{"f:spec":{"f:items":{}}}}]},"spec":{"items":[{"name":"a"}]}}`
		want     = `1:73142171:{"apiVersion":"example.com/v1","f:spec":{"f:items":{"atomic":true,"k:{\"name\":\"a\"}":{"f:pull":"+01019f19"}}}}`
	)
	result, err := newRatchet(t, defaults("pull")).Apply(t.Context(), []byte(manifest), nil)
	if err != nil {
		t.Fatal(err)
	}
	if got := tree(t, result.Object).Annotations().Get(defaulting.RecordAnnotation).Text(); got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}
