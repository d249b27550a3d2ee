package memory

import (
	"maps"
	"slices"
	"strings"

	"github.com/kubeskew/skew/internal/cluster/memory/builtin"
	"github.com/kubeskew/skew/internal/release"
	"github.com/kubeskew/skew/internal/release/fixture"
)

// Fixture returns the server's state. Events are left out: they are
// named by the clock, and no release depends on them.
func (s *Server) Fixture() (fixture.Fixture, error) {
	f := fixture.Fixture{KeepsCRDMetadata: len(s.Operator.Policies) > 0}
	for _, name := range slices.Sorted(maps.Keys(s.CRDs)) {
		crd := s.CRDs[name].Object()
		if shipped := s.Operator.CRD(name); shipped != nil {
			crd.Annotations = fixture.WithPlaceInChart(crd.Annotations, shipped.Document.Source)
		}
		f.CRDs = append(f.CRDs, crd)
	}
	for _, o := range s.Operator.Installed() {
		// A custom resource without a uid would be taken for one to create.
		if doc := o.Document; doc.Kind != release.CRDKind && !ships(s.Operator.Release, doc) && !s.Operator.Defines(doc.Kind.Group) && !o.IsPatched {
			f.Shipped = append(f.Shipped, fixture.Outline(doc, builtin.HasGroup(doc.Kind.Group)))
		}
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
