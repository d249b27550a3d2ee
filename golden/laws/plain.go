package laws

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/kubeskew/skew/defaulting"
	"github.com/kubeskew/skew/internal/clients"
	"github.com/kubeskew/skew/internal/jsontree"
	"github.com/kubeskew/skew/internal/peek"
)

const lawSameAsPlain = "the ratchet stores what the plain defaulter does"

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
//   - A path under AlwaysCarry.
func SameAsPlain(f *testing.F, r *defaulting.Ratchet, manifests []byte, seeds ...[]byte) {
	f.Helper()
	law, err := newSameAsPlain(r, manifests)
	if err != nil {
		f.Fatal("laws.SameAsPlain: ", err)
	}
	fuzz(f, law, seeds)
}

type sameAsPlain struct {
	ratchet
	cluster *twinCluster
}

func newSameAsPlain(r *defaulting.Ratchet, manifests []byte) (sameAsPlain, error) {
	if r == nil || peek.Into(r).Default == nil {
		return sameAsPlain{}, errors.New("the ratchet is empty; make it with defaulting.New")
	}
	law := sameAsPlain{ratchet: ratchet{r, peek.Into(r)}}
	if law.CreateOnly {
		return law, errors.New("CreateOnly differs from the plain defaulter on purpose; make the ratchet without it")
	}
	var err error
	law.cluster, err = newTwinCluster(law.ratchet, manifests)
	return law, err
}

func (l sameAsPlain) generate(d *dice) *jsontree.Value {
	return generateObject(d, l.cluster.kind, l.cluster.schema, l.Shape).With("status", nil)
}

// run makes up a sequence of writes from obj, and checks the law on it.
func (l sameAsPlain) run(ctx context.Context, obj *jsontree.Value, d dice) error {
	obj, err := repair(obj, func(obj *jsontree.Value) error { return l.try(ctx, obj) })
	if err == nil {
		obj, err = l.cluster.creatable(ctx, obj)
	}
	if err != nil {
		return fmt.Errorf("%w: %w", errRefused, err)
	}
	writes, plain := l.cluster.improvise(ctx, obj, &d)
	found := l.compare(ctx, writes, plain)
	// A clock that ticked between two writes will not do so again at that point.
	fails := func(writes []clients.Write) bool {
		if slices.ContainsFunc(writes, func(w clients.Write) bool { return keyless(l.cluster.schema, w.Manifest) > 0 }) {
			return false // the API server would keep no managedFields
		}
		again := l.compare(ctx, writes, l.cluster.playPlain(ctx, writes))
		if again != nil {
			found = again
		}
		return again != nil
	}
	if found == nil || !fails(writes) || !fails(writes) {
		return nil
	}
	var lines []string
	for i, w := range shrinkWrites(writes, fails) {
		lines = append(lines, fmt.Sprintf("%d. %s", i+1, w))
	}
	return fmt.Errorf("%s\nshortest sequence:\n%s", found, strings.Join(lines, "\n"))
}

// compare plays the writes under the ratchet, and returns the first difference
// from the plain defaulter's run that has no excuse.
func (l sameAsPlain) compare(ctx context.Context, writes []clients.Write, plain plainRun) *violation {
	for i, got := range l.cluster.playRatchet(ctx, writes) {
		want, when := plain.answers[i], fmt.Sprint("after write ", i+1)
		switch {
		case want.Err != nil && got.Err != nil:
			continue
		case want.Err != nil:
			return nil // from here on the two hold different objects
		case got.Err != nil:
			return broken(lawSameAsPlain, nil, "%s: only the ratchet refuses: %v", when, got.Err)
		}
		changes := l.differences(want.Object, got.Object)
		if len(changes) == 0 {
			continue
		}
		generated := l.generated(ctx, writes[:i+1], want.Object)
		changes = slices.DeleteFunc(changes, func(c jsontree.Change) bool { return slices.ContainsFunc(generated, c.Path.HasPrefix) })
		if len(changes) == 0 {
			continue
		}
		if len(got.Warnings) > 0 {
			changes = slices.DeleteFunc(changes, func(c jsontree.Change) bool { return !plain.keepsClientValue(c, generated) })
		}
		return differ(lawSameAsPlain, when, changes)
	}
	return nil
}

// differences compares two stored objects by meaning.
func (l sameAsPlain) differences(a, b *jsontree.Value) []jsontree.Change {
	meaning := func(obj *jsontree.Value) *jsontree.Value {
		obj = withoutAll(obj, jsontree.Fields("metadata", "annotations", defaulting.RecordAnnotation))
		for _, path := range l.AlwaysCarried {
			obj = withoutAll(obj, path)
		}
		return l.Shape.Normalize(obj.With("metadata", clientsMetadata(obj)))
	}
	return jsontree.Diff(meaning(a), meaning(b))
}

func clientsMetadata(obj *jsontree.Value) *jsontree.Value {
	return obj.Get("metadata").Map(func(step jsontree.Step, v *jsontree.Value) *jsontree.Value {
		if slices.Contains([]string{"name", "labels", "annotations", "finalizers", "ownerReferences"}, step.Key) {
			return v
		}
		return nil
	})
}

// generated returns the places where the plain defaulter does not even agree with
// itself. want is what it stored the first time.
func (l sameAsPlain) generated(ctx context.Context, writes []clients.Write, want *jsontree.Value) (paths []jsontree.Path) {
	if again := l.cluster.playPlain(ctx, writes).answers[len(writes)-1]; again.Err == nil {
		for _, c := range l.differences(want, again.Object) {
			paths = append(paths, c.Path)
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

// keepsClientValue reports whether the ratchet has a value at a place that the
// plain defaulter lacks, and that was never a default there.
func (p plainRun) keepsClientValue(c jsontree.Change, generated []jsontree.Path) bool {
	shared := scalars(c.Path, c.From)
	return slices.ContainsFunc(scalars(c.Path, c.To), func(s scalarAt) bool {
		isGenerated := slices.ContainsFunc(generated, func(path jsontree.Path) bool { return everyItem(path).String() == s.path })
		return !p.defaults[s] && !isGenerated && !slices.Contains(shared, s)
	})
}

// scalarAt is a scalar and its path, without the indexes, which shift.
type scalarAt struct{ path, value string }

func scalars(path jsontree.Path, v *jsontree.Value) (found []scalarAt) {
	if v != nil && !v.IsContainer() {
		return []scalarAt{{everyItem(path).String(), v.String()}}
	}
	v.Map(func(step jsontree.Step, child *jsontree.Value) *jsontree.Value {
		found = append(found, scalars(path.Child(step), child)...)
		return child
	})
	return found
}
