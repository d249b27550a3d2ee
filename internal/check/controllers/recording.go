package controllers

import (
	"encoding/json"
	"fmt"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/kubeskew/skew/internal/check/finding"
	"github.com/kubeskew/skew/internal/release"
	"github.com/kubeskew/skew/internal/release/fixture"
	"github.com/kubeskew/skew/internal/release/manifest"
)

// recording is the one document that Record adds to a fixture. It is a stored format:
// fields may be added, and none may change its meaning.
type recording struct {
	metav1.TypeMeta `json:",inline"`
	// Children are the objects that the operator created, by uid.
	Children map[types.UID]recordedChild `json:"children"`
	// Injected is what admission control added to the Pods of a workload, by the workload's uid.
	Injected map[types.UID][]podPart `json:"injected,omitempty"`
	// Known is what the release was found to do to its own fixture.
	Known []finding.Known `json:"known,omitempty"`
}

type recordedChild struct {
	// Parent is the uid of the object that it was made for.
	Parent types.UID `json:"parent,omitempty"`
	// RandomName is set if the release gave it another name the second time.
	RandomName bool `json:"randomName,omitempty"`
}

// recordingIn returns the recording of a fixture, or nil.
func recordingIn(from *release.Release) (*recording, error) {
	for _, doc := range from.Documents {
		if doc.Kind != fixture.RecordingKind {
			continue
		}
		r := &recording{}
		if err := json.Unmarshal(doc.JSON, r); err != nil {
			return nil, fmt.Errorf("%s: %w: restore the fixture as it was recorded", doc.Source, err)
		}
		for _, parts := range r.Injected {
			for _, part := range parts {
				const shortest = 2 // as in spec.hostname
				if len(part.path()) < shortest {
					return nil, fmt.Errorf("%s: injected: %q is no path in a Pod: restore the fixture as it was recorded", doc.Source, part.Path)
				}
			}
		}
		return r, nil
	}
	return nil, nil
}

func (r *recording) document() manifest.Document {
	r.SetGroupVersionKind(fixture.RecordingKind)
	data, _ := json.Marshal(r) // It holds only strings and booleans.
	return manifest.Document{JSON: data, Kind: fixture.RecordingKind}
}

// The methods below take nil for a recording that holds nothing.

func (r *recording) child(uid types.UID) (recordedChild, bool) {
	if r == nil {
		return recordedChild{}, false
	}
	child, ok := r.Children[uid]
	return child, ok
}

func (r *recording) injectedInto(workload types.UID) []podPart {
	if r == nil {
		return nil
	}
	return r.Injected[workload]
}
