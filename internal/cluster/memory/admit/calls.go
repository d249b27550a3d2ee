package admit

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"sync"

	"github.com/kubeskew/skew/internal/admission/peek"
	"github.com/kubeskew/skew/internal/cluster/memory/failure"
)

// Type says what a call is for.
type Type string

// The types of call.
const (
	Mutating   Type = "mutating"
	Validating Type = "validating"
	Conversion Type = "conversion"
	Policy     Type = "policy"
)

// Call records what became of one webhook or mutating policy that matched a request.
type Call struct {
	Type    Type
	Name    string
	Version string // the API version that it was given the object in
	// Skipped is set if the release has no handler, or if a policy asks for authorization.
	Skipped bool
	Patch   []byte // the JSON patch that changed the object, if any
	Denied  bool
	Reason  string // of a denial, in the webhook's own words
	Err     error  // why the call failed or denied the request
	Ignored bool   // the failure policy let the request go on despite Err
	// Parts are this library's handlers that answered, if they ran in this process.
	Parts peek.Parts
}

// String names the webhook or the policy.
func (c Call) String() string {
	if c.Type == Policy {
		return c.Name
	}
	return fmt.Sprintf("webhook %q", c.Name)
}

// ConversionCall returns a call of the conversion webhook of the named CRD.
func ConversionCall(crd string, skipped bool) Call {
	return Call{Type: Conversion, Name: "conversion webhook of " + crd, Skipped: skipped}
}

// Missed gathers the calls that could not be made, over any number of requests. Its zero
// value is ready, and it is safe for concurrent use.
type Missed struct {
	mu          sync.Mutex
	skipped     map[string]Type
	unreachable error
}

func (m *Missed) note(call Call) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.skipped == nil {
		m.skipped = map[string]Type{}
	}
	if call.Skipped {
		m.skipped[call.Name] = call.Type
	} else if m.unreachable == nil && errors.Is(call.Err, failure.ErrUnreachable) {
		m.unreachable = fmt.Errorf("calling %s: %w", call.Name, call.Err)
	}
}

// Skipped returns the sorted names of the webhooks and policies that were skipped.
func (m *Missed) Skipped() []string {
	m.mu.Lock()
	defer m.mu.Unlock()
	return slices.Sorted(maps.Keys(m.skipped))
}

// Unserved names a webhook that was skipped for want of a handler, or returns "".
func (m *Missed) Unserved() (name string) {
	m.mu.Lock()
	defer m.mu.Unlock()
	for skipped, typ := range m.skipped {
		if typ != Policy {
			name = max(name, skipped)
		}
	}
	return name
}

// Unreachable returns the first error that wraps [failure.ErrUnreachable], or nil.
func (m *Missed) Unreachable() error {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.unreachable
}
