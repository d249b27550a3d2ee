package audit

import (
	"context"

	"github.com/kubeskew/skew/internal/check"
	"github.com/kubeskew/skew/internal/check/finding"
	"github.com/kubeskew/skew/internal/release"
)

// Manifests audits one release. It takes YAML or JSON as shipped: CRDs and
// webhook configurations count, and other kinds are ignored.
//
// An error means that the audit could not be made: a document is broken, there
// is no CRD, or one CRD is defined in two different ways.
func Manifests(manifests []byte) (*Report, error) {
	r, err := release.Read("the release", manifests)
	if err != nil {
		return nil, err
	}
	return audit(nil, r)
}

// Upgrade audits the release to as [Manifests] does, and also reports what it
// takes away from the objects and clients of the release from. The CRDs of from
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
	return audit(old, next)
}

func audit(from, to *release.Release) (*Report, error) {
	result, err := check.Check{From: from, To: to, Audit: true}.Run(context.Background())
	if err != nil {
		return nil, err
	}
	return result.Report(&finding.Gate{}), nil
}
