package memory

import (
	"maps"
	"slices"
	"strings"

	"github.com/kubeskew/skew/internal/release/fixture"
)

// Fixture returns the server's state. Events are left out: they are
// named by the clock, and no release depends on them.
func (s *Server) Fixture() (fixture.Fixture, error) {
	f := fixture.Fixture{KeepsCRDMetadata: len(s.Operator.Policies) > 0}
	for _, name := range slices.Sorted(maps.Keys(s.CRDs)) {
		f.CRDs = append(f.CRDs, s.CRDs[name].Object())
	}
	for _, doc := range s.Operator.Documents {
		if !ships(s.Operator.Release, doc) {
			continue
		}
		// What a client has since written or deleted is exported as it is stored.
		if record, known, _ := s.Record(doc); !known || s.Store.Get(record.Key).Shipped {
			f.Shipped = append(f.Shipped, doc)
		}
	}
	records, _, _ := s.Store.List("/", 0) // The latest revision is never compacted.
	for _, record := range records {
		if record.Shipped || strings.HasPrefix(record.Key, "/events/") {
			continue
		}
		obj, err := s.Object(record)
		if err != nil {
			return f, err
		}
		f.Objects = append(f.Objects, obj)
	}
	return f, nil
}
