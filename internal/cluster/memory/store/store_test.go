package store_test

import (
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/kubeskew/skew/internal/cluster/memory/store"
)

// A list at a past revision is either what a list gave then, or refused.
func TestListsOfThePastAgreeWithAModel(t *testing.T) {
	const seed = 1
	rng := rand.New(rand.NewPCG(seed, 0))
	s := &store.Store{HistoryBytes: 400}
	now := map[string]string{}
	past := map[uint64]map[string]string{s.Revision(): {}}
	var served, refused int
	for i := range 500 {
		key := fmt.Sprintf("/%c/%d", 'a'+rng.IntN(2), rng.IntN(4))
		if _, ok := s.Swap(key, s.Revision()+1, []byte("stale")); ok {
			t.Fatalf("seed %d: a write at the wrong revision was taken", seed)
		}
		if rng.IntN(3) == 0 {
			s.Delete(key, s.Get(key).Revision, "uid")
			delete(now, key)
		} else {
			now[key] = fmt.Sprint(i)
			s.Swap(key, s.Get(key).Revision, []byte(now[key]))
		}
		past[s.Revision()] = maps.Clone(now)

		at := s.Revision() - uint64(rng.IntN(min(60, i+2)))
		records, _, err := s.List("/a/", at)
		if errors.Is(err, store.ErrCompacted) {
			refused++
			continue
		}
		served++
		got, want := map[string]string{}, maps.Clone(past[at])
		for _, r := range records {
			got[r.Key] = string(r.Data)
		}
		maps.DeleteFunc(want, func(key, _ string) bool { return !strings.HasPrefix(key, "/a/") })
		if events, _, _ := s.After(at); cmp.Diff(want, got) != "" || uint64(len(events)) != s.Revision()-at {
			t.Fatalf("seed %d, step %d: %d events after %d, and (-want +got):\n%s", seed, i, len(events), at, cmp.Diff(want, got))
		}
	}
	if served == 0 || refused == 0 {
		t.Errorf("%d lists were served and %d refused, want some of each", served, refused)
	}
}
