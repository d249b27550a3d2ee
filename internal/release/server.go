package release

import (
	"encoding/json"
	"fmt"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/version"

	"github.com/kubeskew/skew/internal/release/fixture"
	"github.com/kubeskew/skew/internal/release/manifest"
)

// Server describes the API server that a release was read from. It is the one document that a
// snapshot adds, and a stored format: fields may be added, and none may change its meaning.
type Server struct {
	metav1.TypeMeta `json:",inline"`
	// Kubernetes is its minor version, such as "1.31", or "" if it did not tell.
	Kubernetes string `json:"kubernetes,omitempty"`
	// APIs are the group versions that it serves, such as "apps/v1".
	APIs []string `json:"apis,omitempty"`
	// Unread names what the reader was not allowed to see.
	Unread []string `json:"unread,omitempty"`
}

// Document returns the server as a fixture holds it.
func (s Server) Document() manifest.Document {
	s.SetGroupVersionKind(fixture.ServerKind)
	data, _ := json.Marshal(s) // It holds only strings.
	return manifest.Document{JSON: data, Kind: fixture.ServerKind}
}

func (r *Release) readServer(doc manifest.Document) error {
	r.Server = &Server{}
	if err := decode(doc, r.Server); err != nil || r.Server.Kubernetes == "" {
		return err
	}
	if _, err := version.ParseMajorMinor(r.Server.Kubernetes); err != nil {
		return fmt.Errorf(`%s: kubernetes: %q is no version: write it like "1.31"`, doc.Source, r.Server.Kubernetes)
	}
	return nil
}
