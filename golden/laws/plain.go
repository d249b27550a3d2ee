package laws

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/kubeskew/skew/defaulting"
	"github.com/kubeskew/skew/internal/cluster/clients"
	"github.com/kubeskew/skew/internal/jsontree"
	"github.com/kubeskew/skew/internal/managedfields"
	"github.com/kubeskew/skew/internal/release/schemas"
)

// SameAsPlain makes f a fuzz target for the law that adopting the ratchet does no
// harm: with an unchanged Default, the ratchet and controller-runtime's plain
// defaulter store the same thing, by meaning, after any sequence of writes.
//
// Each input is a sequence of creates, patches, replaces, client-side and
// server-side applies and typed Updates, by several field managers, on the
// in-memory cluster. manifests holds the kind's CRD, as YAML or JSON. Objects are
// generated from its schema. Seeds are further objects.
//
// These differences are no failure:
//
//   - A value that is random or comes from a clock, which the ratchet keeps.
//   - A default that the ratchet keeps or withholds, with a warning to the client,
//     where Default would now derive another. A client's own value never is.
//   - A write that only the plain defaulter refuses.
//   - An apply that meets other field managers, because the plain defaulter had
//     stored a manifest's "0.5" as "500m". The ratchet's are those with no webhook.
//   - Whatever follows once an object has no managedFields.
//   - A path under AlwaysCarry.
func SameAsPlain(f *testing.F, r *defaulting.Ratchet, manifests []byte, seeds ...[]byte) {
	f.Helper()
	Options{}.SameAsPlain(f, r, manifests, seeds...)
}

type sameAsPlain struct{ *twinCluster }

func sameAsPlainTarget(r *defaulting.Ratchet, manifests []byte) newTarget {
	return func(j *judge) (target, error) {
		subject, err := newRatchet(r, j)
		if err != nil {
			return nil, err
		}
		if subject.CreateOnly {
			return nil, errors.New("CreateOnly differs from the plain defaulter on purpose; make the ratchet without it")
		}
		cluster, err := newTwinCluster(subject, manifests)
		return sameAsPlain{cluster}, err
	}
}

func (l sameAsPlain) generate(d *schemas.Dice) *jsontree.Value {
	return schemas.Object(d, l.kind, l.schema, l.Shape).With("status", nil)
}

// search makes up a sequence of writes from obj, and checks the law on it.
func (l sameAsPlain) search(ctx context.Context, obj *jsontree.Value, d schemas.Dice) (*violation, string, error) {
	obj, err := repair(obj, func(obj *jsontree.Value) error { return l.try(ctx, obj) })
	if err == nil {
		obj, err = l.creatable(ctx, obj)
	}
	if err != nil {
		return nil, "", err
	}
	writes, plain := l.improvise(ctx, obj, &d)
	found := l.compare(ctx, writes, plain)
	// A clock that ticked between two writes will not do so again at that point.
	fails := func(writes []clients.Write) bool {
		if slices.ContainsFunc(writes, func(w clients.Write) bool { return keyless(l.schema, w.Manifest) > 0 }) {
			return false // the API server would keep no managedFields
		}
		again := l.compare(ctx, writes, l.playPlain(ctx, writes...))
		same := again != nil && again.cause() == found.cause()
		if same {
			found = again
		}
		return same
	}
	if found == nil || !fails(writes) || !fails(writes) {
		return nil, "", nil
	}
	var lines []string
	for i, w := range shrinkWrites(writes, fails) {
		lines = append(lines, fmt.Sprintf("%d. %s", i+1, w))
	}
	return found, "shortest sequence:\n" + strings.Join(lines, "\n"), nil
}

// compare plays the writes under the ratchet, and returns the first difference
// from the plain defaulter's run that has no excuse. After an excused one the two
// hold different objects, so the comparison ends.
func (l sameAsPlain) compare(ctx context.Context, writes []clients.Write, plain plainRun) *violation {
	answers := l.play(ctx, l.handler, writes...)
	generated := sync.OnceValue(func() [][]jsontree.Path { return l.generated(ctx, writes, plain) })
	for i, got := range answers {
		want, when := plain.answers[i], fmt.Sprint("after write ", i+1)
		var changes []jsontree.Change
		if want.Err == nil {
			changes = slices.DeleteFunc(l.differences(want.Object, got.Object), func(c jsontree.Change) bool {
				return slices.ContainsFunc(generated()[i], c.Path.HasPrefix)
			})
		}
		isApply := writes[i].Verb == clients.Apply || writes[i].Verb == clients.ForceApply
		switch {
		case want.Err != nil && got.Err == nil:
			return nil
		case len(changes) == 0 && got.Err == nil && managersOf(got.Object) == nil:
			return nil // the API server has stopped tracking who sets what
		case len(changes) == 0:
			continue
		case isApply && respellingMovedFields(writes[:i], plain.answers, answers):
			return nil
		case got.Err != nil:
			return l.broken(lawSameAsPlain, nil, nil, "%s: only the ratchet refuses: %v", when, got.Err)
		case len(got.Warnings) > 0 && !plain.keepsClientValue(l.meaning(want.Object), l.meaning(got.Object), slices.Concat(generated()...)):
			return nil
		}
		found := l.differ(lawSameAsPlain, l.Shape, when, changes)
		if found != nil && !l.settles(ctx, plain.answers[:i+1]) {
			found.detail += "\nDefault changes its own output, and the ratchet takes that for a new default; make Default idempotent"
		}
		return found
	}
	return nil
}

// respellingMovedFields reports whether the two runs have other field managers
// because of what a user wrote. The plain defaulter stores "500m" for "0.5", so
// whoever sends "0.5" again changes the field, and takes it from its manager.
func respellingMovedFields(writes []clients.Write, plain, ratcheted []clients.Answer) bool {
	for i, w := range writes {
		if !jsontree.Equal(managersOf(plain[i].Object), managersOf(ratcheted[i].Object)) {
			return w.Verb != clients.Update
		}
	}
	return false
}

// managersOf returns the fields of spec that each manager has, or nil without
// managedFields.
func managersOf(obj *jsontree.Value) *jsontree.Value {
	var managers []jsontree.Member
	for _, entry := range managedfields.Of(obj) {
		name := entry.Manager() + "/" + entry.Operation()
		managers = append(managers, jsontree.Member{Key: name, Value: entry.Set().Get("f:spec")})
	}
	if managers == nil {
		return nil
	}
	return jsontree.NewObject(managers)
}

// settles reports whether Default leaves alone all that the plain defaulter stored.
func (l sameAsPlain) settles(ctx context.Context, answers []clients.Answer) bool {
	return !slices.ContainsFunc(answers, func(a clients.Answer) bool {
		again, err := l.plain(ctx, a.Object)
		return a.Err == nil && err == nil && len(l.differences(a.Object, again)) > 0
	})
}

func (l sameAsPlain) differences(a, b *jsontree.Value) []jsontree.Change {
	return jsontree.Diff(l.meaning(a), l.meaning(b))
}

// meaning returns what is compared of a stored object, in one serialized form.
func (l sameAsPlain) meaning(obj *jsontree.Value) *jsontree.Value {
	obj = withoutAll(obj, jsontree.Fields("metadata", "annotations", defaulting.RecordAnnotation))
	for _, path := range l.AlwaysCarried {
		obj = withoutAll(obj, path)
	}
	// The plain defaulter's patch rounds integers above 2^53, as this does.
	var rounded any
	_ = json.Unmarshal(l.Shape.Normalize(obj.With("metadata", clientsMetadata(obj))).JSON(), &rounded) // it is JSON
	obj, _ = jsontree.From(rounded)
	return obj
}

func clientsMetadata(obj *jsontree.Value) *jsontree.Value {
	return obj.Get("metadata").Map(func(step jsontree.Step, v *jsontree.Value) *jsontree.Value {
		if slices.Contains([]string{"name", "labels", "annotations", "finalizers", "ownerReferences"}, step.Key) {
			return v
		}
		return nil
	})
}

// generated returns, for each write, the places where the plain defaulter does not
// even agree with itself.
func (l sameAsPlain) generated(ctx context.Context, writes []clients.Write, first plainRun) [][]jsontree.Path {
	paths := make([][]jsontree.Path, len(writes))
	for i, again := range l.playPlain(ctx, writes...).answers {
		for _, c := range l.differences(first.answers[i].Object, again.Object) {
			paths[i] = append(paths[i], c.Path)
		}
	}
	return paths
}

// plainRun is what came of a sequence of writes under the plain defaulter.
type plainRun struct {
	answers []clients.Answer
	// defaults holds each scalar that Default has set at any time.
	defaults map[scalarAt]bool
}

// keepsClientValue reports whether got has a value that want lacks, and that was
// never a default.
func (p plainRun) keepsClientValue(want, got *jsontree.Value, generated []jsontree.Path) bool {
	return slices.ContainsFunc(gained(want, got), func(s scalarAt) bool {
		isGenerated := slices.ContainsFunc(generated, func(path jsontree.Path) bool { return path.EveryItem().String() == s.path })
		return !p.defaults[s] && !isGenerated
	})
}
