package store

import (
	"errors"
	"slices"
)

// ErrCompacted is returned for a revision whose later writes are no longer all known.
var ErrCompacted = errors.New("the revision has been compacted")

// Event is one write. Its own Data is nil for a deletion, and that of Previous for a creation.
type Event struct {
	Record
	Previous Record
}

func (e Event) size() int { return len(e.Data) + len(e.Previous.Data) + len(e.Key) }

// history is the latest writes, one for each revision up to the store's own.
// Watchers read it at their own pace, so a write waits for none of them.
type history struct {
	events []Event
	bytes  int
	// written is closed by the next write. It is nil while nobody waits.
	written chan struct{}
}

// After returns the writes after a revision, and a channel that is closed by the next one.
func (s *Store) After(revision uint64) ([]Event, <-chan struct{}, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.written == nil {
		s.written = make(chan struct{})
	}
	events, err := s.after(revision)
	return slices.Clone(events), s.written, err
}

func (s *Store) after(revision uint64) ([]Event, error) {
	if revision >= s.revision() {
		return nil, nil
	}
	behind := s.revision() - revision
	if behind > uint64(len(s.events)) {
		return nil, ErrCompacted
	}
	return s.events[len(s.events)-int(behind):], nil
}

func (s *Store) remember(e Event) {
	s.events, s.bytes = append(s.events, e), s.bytes+e.size()
	for len(s.events) > 0 && s.bytes > s.HistoryBytes {
		s.bytes -= s.events[0].size()
		s.events[0] = Event{} // so that its bytes can be freed
		s.events = s.events[1:]
	}
	if s.written != nil {
		close(s.written)
		s.written = nil
	}
}
