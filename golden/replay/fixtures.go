package replay

import (
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/kubeskew/skew/internal/check"
	"github.com/kubeskew/skew/internal/cluster/memory"
	"github.com/kubeskew/skew/internal/release/fixture"
	"github.com/kubeskew/skew/internal/release/manifest"
)

// Export returns the cluster as a fixture, to be committed when a release is
// cut and read back by [Load] or [Check] in every later one.
//
// A fixture is a YAML stream of plain Kubernetes objects: the CRDs without
// their descriptions and with status.storedVersions, the webhook
// configurations and policies, and then each object but the Events as it is
// stored, unpruned and in the version that it was written in. So that the same
// steps give the same file, the server's timestamps are fixed.
func (c *Cluster) Export() ([]byte, error) {
	server := c.cluster.Server()
	if server == nil {
		return nil, memory.ErrNoRelease
	}
	f, err := server.Fixture()
	if err != nil {
		return nil, err
	}
	return f.Marshal()
}

// Load reads a release and its objects from a fixture, or from any other file
// of manifests, or from the .yaml, .yml and .json files under a folder. The
// objects are the documents in an API group of one of the CRDs. The release is
// named after the path, and has no handler.
func Load(path string) (Release, []*unstructured.Unstructured, error) {
	r, err := check.ReadFixture(path)
	if err != nil {
		return Release{}, nil, err
	}
	var shipped []manifest.Document
	for _, crd := range r.CRDs {
		shipped = append(shipped, crd.Document)
	}
	var objects []*unstructured.Unstructured
	for _, doc := range r.Documents {
		if r.Defines(doc.Kind.Group) {
			objects = append(objects, doc.Object())
		}
		if !r.Defines(doc.Kind.Group) || r.Reads(doc.Kind) {
			shipped = append(shipped, doc)
		}
	}
	return Release{Name: path, Manifests: manifest.Join(shipped)}, objects, nil
}

// ReadManifests returns a release's manifests, for [Release] or rollout.Operator. Each path is a
// file, a folder, a Helm chart or a kustomization. The last two are rendered by the helm or the
// kubectl on the PATH, a chart with its default values. Findings then name your own files.
func ReadManifests(paths ...string) ([]byte, error) {
	docs, err := fixture.ReadPaths(paths...)
	return manifest.Join(docs), err
}
