package replay

import (
	"net/http"

	"github.com/kubeskew/skew/internal/check/objects"
	"github.com/kubeskew/skew/internal/release"
)

// Release is one release of an operator, as the API server meets it.
type Release struct {
	// Name stands for the release in messages.
	Name string

	// Manifests is YAML or JSON as shipped. CRDs, webhook configurations, admission
	// policies and their bindings count, and so do the Namespaces and parameters
	// that those look up. A built-in object with a uid is taken as stored, as it is
	// in a fixture. Other objects are not installed, but [Cluster.Export] keeps
	// their outline for the audit of the next release.
	Manifests []byte

	// Webhooks serves, in process, the paths that the manifests name: hosts,
	// ports and certificates play no part. A panic or a 404 is a failed call,
	// as on a cluster. A handler that forwards calls answers 502 Bad Gateway
	// when it cannot, as httputil.ReverseProxy does; see [ErrUnreachable].
	//
	// If it is nil, admission webhooks are skipped, and a request that needs a
	// conversion webhook fails.
	Webhooks http.Handler
}

// read parses the release. Messages use anonymous if it has no name.
func (r Release) read(anonymous string) (objects.Release, error) {
	name := anonymous
	if r.Name != "" {
		name = "release " + r.Name
	}
	parsed, err := release.Read(name, r.Manifests)
	return objects.Release{Release: parsed, Handler: r.Webhooks}, err
}
