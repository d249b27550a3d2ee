package registry

import (
	"context"
	"fmt"
	"strings"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apiserver/pkg/storage"

	"github.com/kubeskew/skew/internal/cluster/memory/store"
)

// selection is the objects that a list or a watch asks for.
type selection struct {
	key string
	storage.ListOptions
}

func newSelection(key string, opts storage.ListOptions) selection {
	if opts.Recursive {
		key = strings.TrimSuffix(key, "/") + "/"
	}
	return selection{key, opts}
}

// selected decodes a record, and returns nil if it is not among the selected objects.
func (b *Backend) selected(s selection, r store.Record) (runtime.Object, error) {
	inRange := r.Key == s.key || (s.Recursive && strings.HasPrefix(r.Key, s.key))
	if r.Data == nil || !inRange {
		return nil, nil
	}
	obj := b.New()
	if err := b.read(r, obj); err != nil {
		return nil, err
	}
	if matches, err := s.Predicate.Matches(obj); !matches {
		return nil, err
	}
	return obj, nil
}

// pastRevision reads a resourceVersion that the store must have reached. It is 0 for none.
func (b *Backend) pastRevision(resourceVersion string) (uint64, error) {
	revision, err := b.Versioner().ParseResourceVersion(resourceVersion)
	if err != nil {
		return 0, apierrors.NewBadRequest(fmt.Sprintf("invalid resource version: %v", err))
	}
	if latest := b.Store.Revision(); revision > latest {
		return 0, storage.NewTooLargeResourceVersionError(revision, latest, 0)
	}
	return revision, nil
}

func errExpired(revision uint64) *apierrors.StatusError {
	return apierrors.NewResourceExpired(fmt.Sprintf("too old resource version: %d", revision))
}

// GetList implements storage.Interface. All pages of a list show one revision.
func (b *Backend) GetList(_ context.Context, key string, opts storage.ListOptions, out runtime.Object) error {
	s := newSelection(key, opts)
	at, start, err := storage.ValidateListOptions(s.key, b.Versioner(), opts)
	if err != nil {
		return err
	}
	if _, err := b.pastRevision(opts.ResourceVersion); err != nil {
		return err
	}
	records, revision := b.Store.One(s.key)
	if s.Recursive || at != 0 {
		if records, revision, err = b.Store.List(s.key, uint64(at)); err != nil {
			return errExpired(uint64(at))
		}
	}
	var items []runtime.Object
	var token string
	var remaining *int64
	for i, r := range records {
		if r.Key < start {
			continue
		}
		if limit := opts.Predicate.Limit; limit > 0 && int64(len(items)) == limit {
			if token, err = storage.EncodeContinue(r.Key, s.key, int64(revision)); err != nil {
				return err
			}
			if left := int64(len(records) - i); opts.Predicate.Empty() {
				remaining = &left
			}
			break
		}
		item, err := b.selected(s, r)
		if err != nil {
			return err
		}
		if item == nil {
			continue
		}
		if _, custom := item.(runtime.Unstructured); !custom {
			item.GetObjectKind().SetGroupVersionKind(schema.GroupVersionKind{}) // as in a list of a built-in kind
		}
		items = append(items, item)
	}
	if err := meta.SetList(out, items); err != nil {
		return err
	}
	return b.Versioner().UpdateList(out, revision, token, remaining)
}
