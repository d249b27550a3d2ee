// Package store stands in for etcd. It holds bytes under keys, numbers every write,
// and remembers the latest writes for watches. It knows no schema.
//
// A key is /RESOURCE/NAME or /RESOURCE/NAMESPACE/NAME.
package store

import (
	"cmp"
	"slices"
	"strings"
	"sync"
)

// Store is safe for concurrent use. Its zero value is empty, and keeps no history.
type Store struct {
	// HistoryBytes bounds the past writes that are kept. Set it before the first use.
	HistoryBytes int

	mu     sync.Mutex
	writes uint64
	tables map[string]*table // by resource
	history
}

// table holds the objects of one resource.
type table struct {
	records map[string]Record
	// deleted has the last uid under each key whose object a client deleted.
	deleted map[string]string
	// edited is the revision of a client's latest write, or 0.
	edited uint64
}

// Record is a stored object. Its bytes are never changed. Nil Data stands for no object.
type Record struct {
	Key      string
	Data     []byte
	Revision uint64
	// Shipped marks an object that came with a release, and that no client has written since.
	Shipped bool
}

// Get returns the record under key.
func (s *Store) Get(key string) Record {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.table(key).records[key]
}

// One is List for the latest revision of a single key, in constant time.
func (s *Store) One(key string) ([]Record, uint64) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if r := s.table(key).records[key]; r.Data != nil {
		return []Record{r}, s.revision()
	}
	return nil, s.revision()
}

// Revision returns the number of the latest write.
func (s *Store) Revision() uint64 {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.revision()
}

// Edited returns the revision of the latest write by a client to a resource, or 0.
func (s *Store) Edited(prefix string) uint64 {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.table(prefix).edited
}

// Deleted returns the uid of the object that a client last deleted under key, or "".
func (s *Store) Deleted(key string) string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.table(key).deleted[key]
}

// Put stores a record, whatever is under its key, as a restore from a backup does.
// Nil Data removes the key. It returns the record's revision.
func (s *Store) Put(r Record) uint64 {
	s.mu.Lock()
	defer s.mu.Unlock()
	delete(s.table(r.Key).deleted, r.Key)
	return s.write(r).Revision
}

// Restore is Put for a record that keeps its revision. It forgets the history, so nobody may be watching.
func (s *Store) Restore(r Record) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.writes, s.history = max(s.writes, r.Revision), history{}
	s.table(r.Key).records[r.Key] = r
}

// Seed stores a record that is there from the start, and so counts as no write.
func (s *Store) Seed(r Record) {
	s.mu.Lock()
	defer s.mu.Unlock()
	r.Revision = s.revision()
	s.table(r.Key).records[r.Key] = r
}

// Swap is a client's write. It replaces the record at a revision, which is 0 for
// none, unless another write came first.
func (s *Store) Swap(key string, revision uint64, data []byte) (written Record, ok bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.swap(key, revision, data)
}

// Delete is a Swap that removes the object with the given uid.
func (s *Store) Delete(key string, revision uint64, uid string) (written Record, ok bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if written, ok = s.swap(key, revision, nil); ok {
		s.table(key).deleted[key] = uid
	}
	return written, ok
}

// List returns the records under a prefix in the order of their keys, as they were
// at a revision, or as they are if that is 0. The prefix "/" lists everything.
func (s *Store) List(prefix string, revision uint64) ([]Record, uint64, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	revision = cmp.Or(revision, s.revision())
	later, err := s.after(revision)
	if err != nil {
		return nil, 0, err
	}
	past := map[string]Record{}
	for _, e := range slices.Backward(later) {
		past[e.Key] = e.Previous
	}
	var records []Record
	add := func(r Record) {
		if r.Data != nil && strings.HasPrefix(r.Key, prefix) {
			records = append(records, r)
		}
	}
	for _, r := range past {
		add(r)
	}
	for resource, t := range s.tables {
		if prefix != "/" && resource != resourceOf(prefix) {
			continue
		}
		for key, r := range t.records {
			if _, changed := past[key]; !changed {
				add(r)
			}
		}
	}
	slices.SortFunc(records, func(a, b Record) int { return cmp.Compare(a.Key, b.Key) })
	return records, revision, nil
}

func (s *Store) swap(key string, revision uint64, data []byte) (Record, bool) {
	t := s.table(key)
	if t.records[key].Revision != revision {
		return Record{}, false
	}
	written := s.write(Record{Key: key, Data: data})
	t.edited = written.Revision
	return written, true
}

func (s *Store) write(r Record) Record {
	s.writes++
	r.Revision = s.revision()
	t := s.table(r.Key)
	s.remember(Event{Record: r, Previous: t.records[r.Key]})
	if r.Data == nil {
		delete(t.records, r.Key)
	} else {
		t.records[r.Key] = r
	}
	return r
}

func (s *Store) table(key string) *table {
	resource := resourceOf(key)
	if s.tables == nil {
		s.tables = map[string]*table{}
	}
	if s.tables[resource] == nil {
		s.tables[resource] = &table{records: map[string]Record{}, deleted: map[string]string{}}
	}
	return s.tables[resource]
}

func resourceOf(key string) string {
	resource, _, _ := strings.Cut(strings.TrimPrefix(key, "/"), "/")
	return resource
}

// revision starts at 1, because 0 means "any" to clients.
func (s *Store) revision() uint64 { return s.writes + 1 }
