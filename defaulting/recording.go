package defaulting

import (
	"slices"

	"k8s.io/apimachinery/pkg/api/validation"

	"github.com/kubeskew/skew/internal/annotations/record"
	"github.com/kubeskew/skew/internal/fieldtype"
	"github.com/kubeskew/skew/internal/jsontree"
	"github.com/kubeskew/skew/internal/managedfields"
)

// maxRecordBytes leaves most of an object's 256 KiB of annotations to others.
const maxRecordBytes = 64 << 10

// recorder writes down, for the next update, which parts of the result's atomic
// values are defaults.
type recorder struct {
	*config
	sender sender
	// guessed says that a value of unknown origin was carried in spite of today's
	// default. Otherwise all that was carried is as good as a default.
	guessed bool
	// hasLastApplied says that kubectl apply has left a manifest on the object, and
	// renewsLastApplied that this write leaves another.
	hasLastApplied, renewsLastApplied bool
	// echoesStored says that the request has come with the stored object's record.
	echoesStored bool
	// allTheClients is the fallback for a record that is too large.
	allTheClients bool

	writer *record.Writer
	// needed says that a map or a list of objects is covered. A list of scalars
	// is covered only along with one.
	needed bool
}

// written is one place in an object that is being written.
type written struct {
	shape                   *fieldtype.Shape
	request, result, stored *jsontree.Value
	authors                 authorship   // of stored
	brought                 record.Place // the request's own record
	isItem, isKeyless       bool
}

// record returns the record for the result, or "" if it needs none, and a warning
// if it had to be cut short.
func (r recorder) record(root written) (text, warning string) {
	const tooLarge = "the object's annotations have no room for a record of its defaults, so inside atomic lists and maps "
	room := min(maxRecordBytes, annotationRoom(root.result)/2)
	if text = r.write(root); len(text) <= max(room, 0) {
		return text, ""
	}
	r.allTheClients = true
	if text = r.write(root); len(text) <= room {
		return text, tooLarge + "an omitted value gets today's default"
	}
	return "", tooLarge + "an omitted value may be kept"
}

// annotationRoom returns how long a record the API server would take on obj.
func annotationRoom(obj *jsontree.Value) int {
	room := validation.TotalAnnotationSizeLimitB - len(record.Annotation)
	for _, m := range obj.Annotations().Members() {
		room -= len(m.Key) + m.Value.Size() // which is a little too much
	}
	return room
}

func (r *recorder) write(root written) string {
	owned := managedfields.ManagersOf(root.request).Union()
	if owned == nil && root.authors.record.Empty() {
		return ""
	}
	r.writer = record.NewWriter(root.result.Get("apiVersion").Text())
	root.result = root.result.WithoutMetadataAndStatus()
	r.findAtomicValues(make(jsontree.Path, 0, 16), root, owned, r.sender.applied)
	if !r.needed {
		return ""
	}
	return r.writer.Text()
}

// findAtomicValues looks inside a place that is not atomic. owned is what the
// request's field managers own there, and applied what its sender does, if it is
// an apply.
func (r *recorder) findAtomicValues(path jsontree.Path, at written, owned, applied *jsontree.Value) {
	ownedItems, appliedItems := managedfields.NewItemSets(owned), managedfields.NewItemSets(applied)
	r.eachChild(path, at, isScalar, func(step jsontree.Step, name record.Name, child written) {
		owned, applied := owned.Get("f:"+step.Key), applied.Get("f:"+step.Key)
		if !step.IsField() {
			owned, applied = ownedItems.Find(child.result), appliedItems.Find(child.result)
		}
		r.writer.Enter(name)
		defer r.writer.Leave()
		switch {
		case child.authors.record.Covered() || managedfields.OwnsWhole(owned):
			r.cover(append(path, step), child, r.sender.replaces || managedfields.OwnsWhole(applied))
		case mayHoldAtomicValue(child.result, owned) || !child.authors.record.Empty():
			r.findAtomicValues(append(path, step), child, owned, applied)
		}
	})
}

// mayHoldAtomicValue spares the search of a list such as env, whose items have
// only scalars and are owned field by field.
func mayHoldAtomicValue(v, owned *jsontree.Value) bool {
	if v.Kind() != jsontree.List {
		return owned != nil
	}
	isContainer := func(m jsontree.Member) bool { return m.Value.IsContainer() }
	hasContainer := func(item *jsontree.Value) bool { return slices.ContainsFunc(item.Members(), isContainer) }
	isAtomicItem := func(m jsontree.Member) bool { return m.Key != "." && managedfields.OwnsWhole(m.Value) }
	return slices.ContainsFunc(v.Items(), hasContainer) || slices.ContainsFunc(owned.Members(), isAtomicItem)
}

// cover describes an atomic value. declared says that the client has sent it from
// a manifest, and has not merely sent back what it read.
func (r *recorder) cover(path jsontree.Path, at written, declared bool) {
	// After a later webhook's change, the API server may call this one again. The request then
	// has all the defaults of the first call, and its record tells them from the client's values.
	if at.brought.Covered() && at.brought.Fits(at.request) {
		if declared = false; !r.echoesStored {
			at.stored, at.authors = at.request, authorship{record: at.brought}
		}
	}
	if at.result.Kind() == jsontree.Object && !at.shape.IsMap() && !r.sender.replaces {
		// Whoever applies {} owns it whole, and the API server merges the stored fields into it.
		declared = false
	}
	if at.authors.record.Covered() && !r.renewsLastApplied {
		at.authors.lastApplied = nil // the record is the later word
	}
	// Until a client sends a value that was stored without a record, nothing is
	// known about its parts.
	sent := declared || !at.shape.Equivalent(at.request, at.stored)
	if at.result.Len() == 0 || (at.authors.opaque() && !sent) {
		return
	}
	r.needed = r.needed || needsRecord(path, at)
	r.writer.Cover()
	if !r.allTheClients {
		r.describe(path, at, declared)
	}
}

func needsRecord(path jsontree.Path, at written) bool {
	if at.result.Kind() == jsontree.List {
		return slices.ContainsFunc(at.result.Items(), (*jsontree.Value).IsContainer)
	}
	// Whoever sends {} owns it whole, even if the struct is not atomic. That hides nothing until
	// it gets defaults, and spec itself is never atomic.
	return at.shape.IsMap() || (len(path) > 1 && (at.request.Len() > 0 || !at.shape.Equivalent(at.request, at.result)))
}

// describe writes who set a list or object, and everything in it.
func (r *recorder) describe(path jsontree.Path, at written, declared bool) {
	origin := r.originOf(at, declared)
	// A client that sends a default without some of its parts has made it its own. If a default
	// inside is gone for good, the rest is the client's too, since carrying it would never bring that part back.
	isOutermostDefault := origin != record.Client && r.writer.Origin() == record.Client
	if isOutermostDefault && !at.shape.Unset(at.request) && lacksAPart(at.shape, at.stored, at.request) {
		origin = record.Client
		declared = declared || lacksAPart(at.shape, r.withoutClientValues(path, at.shape, at.stored, at.authors), at.result)
	}
	r.writer.SetOrigin(origin)
	if declared && jsontree.Same(at.request, at.result) {
		return // all of it is the client's
	}
	r.eachChild(path, at, (*fieldtype.Shape).Unset, func(step jsontree.Step, name record.Name, child written) {
		if isScalar(child.shape, child.result) {
			r.writer.Scalar(name, child.result, r.originOf(child, declared))
			return
		}
		r.writer.Enter(name)
		r.describe(append(path, step), child, declared)
		r.writer.Leave()
	})
}

// lacksAPart reports whether v lacks something that whole has, or has its items in another order.
func lacksAPart(s *fieldtype.Shape, whole, v *jsontree.Value) bool {
	return jsontree.AnyChange(s.Normalize(whole), s.Normalize(v), func(c jsontree.Change) bool {
		reordered := c.From.Kind() == jsontree.List // and so compared no further
		return c.To == nil || reordered
	})
}

// originOf returns who has set the result's value at a place.
func (r *recorder) originOf(at written, declared bool) record.Origin {
	omitted := at.shape.Unset(at.request)
	if at.stored == nil {
		if omitted {
			return record.Default
		}
		return record.Client
	}
	was := at.authors.origin(at.shape, at.stored, at.isItem)
	// A keyless item is known by its content alone, so an edit makes it another item.
	changed := (isScalar(at.shape, at.result) || at.isKeyless) && !at.shape.Equivalent(at.request, at.stored)
	switch {
	case omitted && was == unknownOrigin && r.guessed:
		return record.Unknown
	case omitted:
		return record.Default
	case declared || changed || was.isClient():
		return record.Client
	case was == fromDefault:
		return record.Default
	case at.authors.record.Covered() || r.hasLastApplied || r.sender.applied != nil:
		return record.Unknown // an apply sends only what it declares
	default:
		// It was stored without a record and a client has sent it. If that is wrong
		// the value gets today's default when it is omitted, as it would without the
		// ratchet. The other mistake would ignore a removal.
		return record.Client
	}
}

// eachChild calls visit for each field or item of the result that is not to be
// skipped, with its counterparts in the request and in the stored object.
func (r *recorder) eachChild(path jsontree.Path, at written, skip func(*fieldtype.Shape, *jsontree.Value) bool, visit func(jsontree.Step, record.Name, written)) {
	for _, m := range at.result.Members() {
		if s := at.shape.Field(m.Key); !skip(s, m.Value) {
			child := written{shape: s, request: at.request.Get(m.Key), result: m.Value, stored: at.stored.Get(m.Key)}
			child.authors, child.brought = at.authors.field(m.Key), at.brought.Field(m.Key)
			visit(jsontree.Field(m.Key), record.FieldName(m.Key), child)
		}
	}
	if at.result.Kind() != jsontree.List {
		return
	}
	m, s := r.matcher(path, at.shape), at.shape.Child(jsontree.Each())
	inRequest := follow(m, at.request, at.result).Inverse(at.result.Len())
	inStored := matchByMeaning(forEdited(m), at.shape, at.result.Items(), at.stored.Items())
	names, authors := &record.List{Matcher: m, Value: at.result}, at.authors.items(m, at.shape, at.stored)
	brought := at.brought.Items()
	for i, item := range at.result.Items() {
		if !skip(s, item) {
			child := written{shape: s, request: at.request.Item(inRequest[i]), result: item, stored: at.stored.Item(inStored[i]), isItem: true}
			child.authors, child.isKeyless = authors(inStored[i]), m.Key(item) == ""
			child.brought = brought(inRequest[i], item)
			visit(jsontree.Index(i), names.ItemName(i), child)
		}
	}
}
