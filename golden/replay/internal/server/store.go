package server

import (
	"errors"
	"maps"
	"path"
	"slices"
	"strconv"
	"strings"
	"sync"
)

// maxStoredBytes is the largest request that etcd takes by default.
const maxStoredBytes = 1536 << 10

var errTooLarge = errors.New("etcdserver: request is too large")

// Store stands in for etcd: it holds bytes, and knows no schema. Its zero
// value is empty, and it is safe for concurrent use.
type Store struct {
	mu      sync.Mutex
	writes  uint64
	records map[string]record
}

// record is a stored object. Its bytes are never changed. The zero value
// stands for no object.
type record struct {
	data     []byte
	revision uint64
}

// Key returns the place of an object in a Store.
func (d *Definition) Key(namespace, name string) string {
	return path.Join("/", d.CRD.Name, namespace, name)
}

// Get returns the bytes under key, or nil. They must not be changed.
func (s *Store) Get(key string) []byte { return s.get(key).data }

// Put stores data under key, whatever is there, and returns its
// resourceVersion. Nil data removes the key.
func (s *Store) Put(key string, data []byte) string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return strconv.FormatUint(s.put(key, data).revision, 10)
}

// All returns every stored object, in the order of the keys.
func (s *Store) All() [][]byte {
	keys, records, _ := s.list("/")
	all := make([][]byte, len(keys))
	for i, key := range keys {
		all[i] = records[key].data
	}
	return all
}

func (s *Store) get(key string) record {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.records[key]
}

// list returns the records under a prefix, their sorted keys, and the revision
// of the store.
func (s *Store) list(prefix string) ([]string, map[string]record, uint64) {
	s.mu.Lock()
	defer s.mu.Unlock()
	found := map[string]record{}
	for key, r := range s.records {
		if strings.HasPrefix(key, prefix) {
			found[key] = r
		}
	}
	return slices.Sorted(maps.Keys(found)), found, s.revision()
}

// swap replaces old with data, unless another write came first.
func (s *Store) swap(key string, old record, data []byte) (written record, ok bool, err error) {
	if len(key)+len(data) > maxStoredBytes {
		return record{}, false, errTooLarge
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.records[key].revision != old.revision {
		return record{}, false, nil
	}
	return s.put(key, data), true, nil
}

func (s *Store) put(key string, data []byte) record {
	s.writes++
	r := record{data, s.revision()}
	if data == nil {
		delete(s.records, key)
		return r
	}
	if s.records == nil {
		s.records = map[string]record{}
	}
	s.records[key] = r
	return r
}

// revision starts at 1, because 0 means "any" to clients.
func (s *Store) revision() uint64 { return s.writes + 1 }
