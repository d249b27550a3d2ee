package registry

import (
	"context"
	"errors"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/watch"
	"k8s.io/apiserver/pkg/storage"
	"k8s.io/utils/ptr"

	"github.com/kubeskew/skew/internal/cluster/memory/store"
)

// As on the API server, a bookmark is sent every minute, and shortly before a watch times out.
const (
	bookmarkPeriod = time.Minute
	lastBookmark   = 2 * time.Second
)

// watcher follows the store's history for one client, on a goroutine of its own.
type watcher struct {
	*Backend
	selection
	events chan watch.Event
	stop   context.CancelFunc
	// revision is that of the last write that has been looked at.
	revision uint64
}

func (w *watcher) ResultChan() <-chan watch.Event { return w.events }
func (w *watcher) Stop()                          { w.stop() }

// Watch implements storage.Interface.
func (b *Backend) Watch(ctx context.Context, key string, opts storage.ListOptions) (watch.Interface, error) {
	from, err := b.Versioner().ParseResourceVersion(opts.ResourceVersion)
	if err != nil {
		return nil, err
	}
	w := &watcher{Backend: b, selection: newSelection(key, opts), events: make(chan watch.Event), revision: from}
	var initial []store.Record
	switch {
	case ptr.Deref(opts.SendInitialEvents, from == 0):
		if _, err := b.pastRevision(opts.ResourceVersion); err != nil {
			return nil, err
		}
		initial, w.revision, _ = b.Store.List(w.key, 0) // The latest revision is never compacted.
	case from == 0:
		w.revision = b.Store.Revision()
	}
	ctx, w.stop = context.WithCancel(ctx)
	go func() {
		defer close(w.events)
		if err := w.run(ctx, initial); ctx.Err() == nil {
			var status *apierrors.StatusError
			if !errors.As(err, &status) {
				status = apierrors.NewInternalError(err)
			}
			_ = w.send(ctx, watch.Event{Type: watch.Error, Object: &status.ErrStatus}) // It is the last.
		}
	}()
	return w, nil
}

// run sends events until something fails, or ctx ends.
func (w *watcher) run(ctx context.Context, initial []store.Record) error {
	for _, r := range initial {
		if err := w.report(ctx, store.Event{Record: r}); err != nil {
			return err
		}
	}
	if isWatchList := ptr.Deref(w.SendInitialEvents, false); isWatchList {
		if err := w.bookmark(ctx, true); err != nil {
			return err
		}
	}
	for bookmarkDue := nextBookmark(ctx); ; {
		events, written, err := w.Store.After(w.revision)
		if err != nil {
			return errExpired(w.revision)
		}
		for _, e := range events {
			if err := w.report(ctx, e); err != nil {
				return err
			}
			w.revision = e.Revision
		}
		select {
		case <-written:
		case <-ctx.Done():
			return ctx.Err()
		case <-bookmarkDue:
			bookmarkDue = nextBookmark(ctx)
			if err := w.bookmark(ctx, false); err != nil {
				return err
			}
		}
	}
}

func nextBookmark(ctx context.Context) <-chan time.Time {
	if deadline, ok := ctx.Deadline(); ok && time.Until(deadline) > lastBookmark {
		return time.After(min(bookmarkPeriod, time.Until(deadline)-lastBookmark))
	}
	return time.After(bookmarkPeriod)
}

// report sends what a write means to the client. An object that comes into its
// selection is added, and one that leaves it is deleted.
func (w *watcher) report(ctx context.Context, e store.Event) error {
	now, err := w.selected(w.selection, e.Record)
	if err != nil {
		return err
	}
	if now != nil && e.Previous.Data != nil && w.Predicate.Empty() {
		return w.send(ctx, watch.Event{Type: watch.Modified, Object: now})
	}
	e.Previous.Revision = e.Revision
	was, err := w.selected(w.selection, e.Previous)
	switch {
	case err != nil:
		return err
	case now != nil && was != nil:
		return w.send(ctx, watch.Event{Type: watch.Modified, Object: now})
	case now != nil:
		return w.send(ctx, watch.Event{Type: watch.Added, Object: now})
	case was != nil:
		return w.send(ctx, watch.Event{Type: watch.Deleted, Object: was})
	}
	return nil
}

func (w *watcher) bookmark(ctx context.Context, endsInitialEvents bool) error {
	if !w.Predicate.AllowWatchBookmarks {
		return nil
	}
	obj := w.New()
	if err := w.Versioner().UpdateObject(obj, w.revision); err != nil {
		return err
	}
	if endsInitialEvents {
		if err := storage.AnnotateInitialEventsEndBookmark(obj); err != nil {
			return err
		}
	}
	return w.send(ctx, watch.Event{Type: watch.Bookmark, Object: obj})
}

func (w *watcher) send(ctx context.Context, e watch.Event) error {
	select {
	case w.events <- e:
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}
