package controllers

import (
	"encoding/json"
	"fmt"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/kubeskew/skew/internal/check/finding"
	"github.com/kubeskew/skew/internal/release/fixture"
	"github.com/kubeskew/skew/internal/release/manifest"
)

// recording is the one document that Record adds to a fixture. It is a stored format:
// fields may be added, and none may change its meaning.
type recording struct {
	metav1.TypeMeta `json:",inline"`
	// BuiltWith is the release of k8s.io that the operator was built with, such as v0.34.
	BuiltWith string `json:"builtWith,omitempty"`
	// Edited is set if the parents were edited too, so that Known has what came of that.
	Edited bool `json:"edited,omitempty"`
	// Parents are for a person to read: by name, what each got.
	Parents map[string]recordedParent `json:"parents,omitempty"`
	// Children are the objects that the operator created, by uid.
	Children map[types.UID]recordedChild `json:"children"`
	// Injected is what admission control added to the Pods of a workload, by the workload's uid.
	Injected map[types.UID][]part `json:"injected,omitempty"`
	// Known is what the release was found to do to its own fixture.
	Known []finding.Known `json:"known,omitempty"`
}

type recordedParent struct {
	// Health is "healthy", "unknown", or what is wrong.
	Health   string   `json:"health"`
	Children []string `json:"children"`
}

type recordedChild struct {
	// Parent is the uid of the object that it was made for.
	Parent types.UID `json:"parent,omitempty"`
	// RandomName is set if the release gave it another name the second time.
	RandomName bool `json:"randomName,omitempty"`
}

// parse reads the document of a recording.
func (r *recording) parse(doc manifest.Document) error {
	if err := json.Unmarshal(doc.JSON, r); err != nil {
		return err
	}
	for _, parts := range r.Injected {
		for _, part := range parts {
			const shortest = 2 // as in spec.hostname
			if len(part.path()) < shortest {
				return fmt.Errorf("injected: %q is no path in a Pod", part.Path)
			}
		}
	}
	return nil
}

func (r *recording) document() manifest.Document {
	r.SetGroupVersionKind(fixture.RecordingKind)
	data, _ := json.Marshal(r) // It holds only strings and booleans.
	return manifest.Document{JSON: data, Kind: fixture.RecordingKind}
}
