package release

import (
	"bytes"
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
	// Kinds are like "apps/v1/Deployment", as a chart's templates ask for them.
	Kinds []string `json:"kinds,omitempty"`
	// Helm is the release that a chart is installed as, if it is.
	Helm HelmRelease `json:"helm,omitzero"`
	// Unread names what the reader was not allowed to see.
	Unread []string `json:"unread,omitempty"`
}

// UnreadOfHelm returns the entry of Unread for a resource of the Helm release.
func UnreadOfHelm(resource string) string { return "the Helm release's " + resource }

// HelmRelease is the name and namespace of an installed chart.
type HelmRelease struct {
	Name      string `json:"name"`
	Namespace string `json:"namespace"`
}

// HelmReleaseOf returns the one that owns an object, by its annotations.
func HelmReleaseOf(annotations map[string]string) HelmRelease {
	return HelmRelease{annotations[HelmName], annotations[HelmNamespace]}
}

// hasInstalled reports whether the Helm release has made a stored object. A child may have a copy of its parent's annotations.
func (s *Server) hasInstalled(doc manifest.Document) bool {
	if s == nil || s.Helm.Name == "" || !bytes.Contains(doc.JSON, []byte(HelmName)) {
		return false
	}
	obj := doc.Object()
	return HelmReleaseOf(obj.GetAnnotations()) == s.Helm && len(obj.GetOwnerReferences()) == 0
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
