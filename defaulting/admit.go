package defaulting

import (
	"context"
	"errors"

	"github.com/kubeskew/skew/internal/admission/hook"
	"github.com/kubeskew/skew/internal/annotations/record"
	"github.com/kubeskew/skew/internal/jsontree"
	"github.com/kubeskew/skew/internal/managedfields"
)

// RecordAnnotation is the annotation in which a [Ratchet] records which values
// inside an object's atomic lists and maps are defaults, since managedFields do
// not say. A controller that copies an object's annotations should leave it out,
// as package podmeta does.
const RecordAnnotation = record.Annotation

// write is a create or an update.
type write struct {
	request, stored *jsontree.Value // stored is nil for a create
	brought         *jsontree.Value // the record that the request came with
	options         []byte          // those of the admission request, if there is one
	statusOnly      bool            // it is for the status subresource
	listPaths       bool            // the outcome is to become a Result
}

// admit returns what becomes of a write.
func (r *Ratchet) admit(ctx context.Context, w write) (*outcome, error) {
	if r == nil || r.fn == nil {
		return nil, hook.Internal(errors.New("the Ratchet is empty; make it with defaulting.New"))
	}
	if err := r.checkKind(w.request, w.stored); err != nil {
		return nil, err
	}
	// Default never sees the record.
	if w.request, w.brought = record.Cut(w.request); w.stored == nil {
		return r.admitCreate(ctx, w.request, w.brought)
	}
	return r.admitUpdate(ctx, w)
}

func (r *Ratchet) admitCreate(ctx context.Context, request, brought *jsontree.Value) (*outcome, error) {
	output, err := r.run(ctx, request)
	if err != nil {
		return nil, err
	}
	output = r.addZeros(ctx, output, nil, !jsontree.Same(request, output))
	out := &outcome{object: output, defaulted: []jsontree.Change{{From: request, To: output}}}
	if !r.withoutRecord {
		rec := recorder{config: &r.config, sender: sender{replaces: true}}
		out.addRecord(rec.record(written{shape: r.shape, request: request, result: output, brought: record.Read(brought, request)}))
	}
	return out, nil
}

func (r *Ratchet) admitUpdate(ctx context.Context, w write) (*outcome, error) {
	u := &update{Ratchet: r, write: w, sender: senderOf(w.options, w.request, w.stored)}
	u.stored, u.storedRecord = record.Cut(w.stored)
	if r.withoutRecord {
		u.storedRecord = nil
	}
	if err := u.decide(ctx); err != nil {
		return nil, err
	}
	u.serialize(ctx)
	if !r.withoutRecord {
		u.renewRecord()
	}
	return &u.outcome, nil
}

// serialize gives the decided object the form in which it is stored. To the Go
// type it stays the same.
func (u *update) serialize(ctx context.Context) {
	asStored := u.keepStoredForms()
	// An applier asks to be the manager of all that it sends, in whatever form.
	if u.sender.applied == nil && !jsontree.Same(asStored, u.object) {
		asStored = managedfields.Restore(u.shape, u.request, asStored, u.stored)
	}
	u.object = u.addZeros(ctx, asStored, u.stored, u.plan.root.defaulted())
	u.defaulted = []jsontree.Change{{From: asStored, To: u.object}}
}

func (u *update) renewRecord() {
	if u.keepsRecord() {
		u.object = record.Attach(u.object, u.storedRecord)
		return
	}
	rec := recorder{
		config:         &u.config,
		sender:         u.sender,
		guessed:        u.plan.root.anyLeaf(func(n *node) bool { return n.origin == unknownOrigin && n.stale() }),
		hasLastApplied: u.authors().lastApplied != nil,
		echoesStored:   jsontree.Equal(u.brought, u.storedRecord),
	}
	if rec.echoesStored && u.spellsOutStored() {
		u.brought = nil
	}
	authors := u.authors()
	if manifest := lastAppliedOf(u.request); manifest != nil && !jsontree.Equal(manifest, authors.lastApplied) {
		authors.lastApplied, rec.renewsLastApplied = manifest, true
	}
	u.addRecord(rec.record(written{
		shape: u.shape, request: u.request, result: u.object, stored: u.stored,
		authors: authors, brought: record.Read(u.brought, u.request),
	}))
}

// spellsOutStored reports whether an applier has itself sent all that is stored, defaults included.
// The second call for one write has them too, from the first. But it also has the stored form,
// such as resources: {}, so a request that lacks that is the client's own.
func (u *update) spellsOutStored() bool {
	return u.sender.applied != nil && !sameBody(u.request, u.object) && u.sameBeyond(u.request.WithSystemFieldsOf(u.stored), u.stored)
}

// keepsRecord reports whether an update tells nothing new about who set what, as
// one of metadata or status does not.
func (u *update) keepsRecord() bool {
	declares := u.sender.replaces || u.sender.applied != nil
	fits := u.storedRecord.Size() <= max(annotationRoom(u.object), 0)
	return !declares && fits && sameBody(u.request, u.stored) && sameBody(u.object, u.stored)
}

// sameBody reports whether two objects are equal apart from metadata and status.
func sameBody(a, b *jsontree.Value) bool {
	same := true
	jsontree.Join(a, b, func(key string, a, b *jsontree.Value) {
		same = same && (isMetadataOrStatus(key) || jsontree.Equal(a, b))
	})
	return same
}

func isMetadataOrStatus(key string) bool { return key == "metadata" || key == "status" }

func (o *outcome) addRecord(text, warning string) {
	if text != "" {
		o.object = record.Attach(o.object, jsontree.NewString(text))
	}
	if warning != "" {
		o.warnings = append(o.warnings, warning)
	}
}
