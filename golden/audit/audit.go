package audit

import (
	"context"

	"github.com/kubeskew/skew/internal/check"
	"github.com/kubeskew/skew/internal/release"
)

// Manifests audits one release. It takes YAML or JSON as shipped. Of other
// kinds than CRDs and webhook configurations, it looks at the API version.
//
// An error means that the audit could not be made: a document is broken, there
// is no CRD, or one CRD is defined in two different ways.
func Manifests(manifests []byte) (*Report, error) {
	r, err := release.Read("the release", manifests)
	if err != nil {
		return nil, err
	}
	return check.Check{To: r, Audit: true}.Report(context.Background())
}

// Upgrade audits the release to as [Manifests] does, and also reports what it
// takes away from the objects and clients of the release from, and what an installer
// would refuse, delete or leave dangling. The CRDs of from
// may come from kubectl get, whose status.storedVersions then counts.
func Upgrade(from, to []byte) (*Report, error) {
	old, err := release.Read("the old release", from)
	if err != nil {
		return nil, err
	}
	next, err := release.Read("the new release", to)
	if err != nil {
		return nil, err
	}
	return check.Check{From: old, To: next, Audit: true}.Report(context.Background())
}
