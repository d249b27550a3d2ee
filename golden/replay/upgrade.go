package replay

import (
	"context"
	"errors"
	"fmt"
	"sync"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/kubeskew/skew/internal/check"
	"github.com/kubeskew/skew/internal/check/objects"
	"github.com/kubeskew/skew/internal/check/quoting"
	"github.com/kubeskew/skew/internal/cluster/memory/failure"
	"github.com/kubeskew/skew/internal/release/manifest"
)

// ErrUnreachable is wrapped by the error of [Upgrade] when a handler answers
// 502 Bad Gateway, whatever the webhook's failure policy. It means that the
// operator behind the handler was not running, and says nothing of the release.
var ErrUnreachable = failure.ErrUnreachable

// Upgrade checks that objects stored under from still work under to.
//
// An object that has a uid, such as a fixture or the output of kubectl get, is
// loaded as stored. Any other is created under from, in the namespace "default"
// if it needs one and names none. The objects are not changed.
//
// At each served version Upgrade tries a get, an update that changes nothing,
// a label edit, a status write, and a delete with finalizer removal. At the
// version of the object's manifest it also tries a replace and a re-apply. Each
// try starts from the stored bytes. It does so before the upgrade, in both
// half-upgraded states, after it, and after a rollback. After the upgrade it also
// edits spec and status, creates the object again, and applies without force.
//
// A request that worked before and is now refused, a stored value that is lost,
// or a generation bump that nobody asked for is a finding after the upgrade,
// and a warning in the other phases. A new schema default is a warning, and so is
// an object that the new release would not create. A CRD that the API server
// refuses to upgrade is a finding, even with no objects.
//
// Webhooks are called one at a time. An error means that the check could not
// be made: a manifest is unreadable, from refuses an object, there is nothing
// to check, a webhook is unreachable, or ctx ended.
func Upgrade(ctx context.Context, from, to Release, objects ...*unstructured.Unstructured) (*Report, error) {
	return Options{}.Upgrade(ctx, from, to, objects...)
}

// Upgrade is [Upgrade] with options.
func (o Options) Upgrade(ctx context.Context, from, to Release, given ...*unstructured.Unstructured) (*Report, error) {
	gate, replay, err := o.prepare()
	if err != nil {
		return nil, err
	}
	// With a large CRD, reading the releases is much of the time that one object takes.
	readOld := sync.OnceValues(func() (objects.Release, error) { return from.read("the old release") })
	go readOld() //nolint:errcheck // It is called again.
	next, nextErr := to.read("the new release")
	old, oldErr := readOld()
	if err := errors.Join(oldErr, nextErr); err != nil {
		return nil, err
	}
	replay.From, replay.To, replay.Quoter = old, next, quoting.New(true, old.Release, next.Release)
	for i, obj := range given {
		if obj == nil {
			return nil, fmt.Errorf("objects[%d] is nil", i)
		}
		doc, err := manifest.NewDocument(obj, manifest.Source{})
		if err != nil {
			return nil, fmt.Errorf("objects[%d]: %w", i, err)
		}
		replay.Objects = append(replay.Objects, doc)
	}
	return check.Check{From: old.Release, To: next.Release, Objects: &replay, Gate: gate}.Report(ctx)
}
