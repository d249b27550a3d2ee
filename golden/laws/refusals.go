package laws

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"sigs.k8s.io/controller-runtime/pkg/webhook/admission"

	"github.com/kubeskew/skew/internal/admission/hook"
	"github.com/kubeskew/skew/internal/admission/peek"
	"github.com/kubeskew/skew/internal/admission/request"
	"github.com/kubeskew/skew/internal/annotations/record"
	"github.com/kubeskew/skew/internal/cluster/clients"
	"github.com/kubeskew/skew/internal/jsontree"
	"github.com/kubeskew/skew/internal/release/schemas"
)

// attempt is a write. obj is nil for a delete, and stored for a create.
type attempt struct {
	obj, stored *jsontree.Value
	user        string
	edit        clients.Edit
}

func (a attempt) String() string {
	text := fmt.Sprint(request.New(a.obj, a.stored, a.user).Operation)
	if a.edit.Path != nil {
		text += fmt.Sprintf(" (%s)", a.edit)
	}
	return text + " by " + a.user
}

// attempts returns what users might do with an object.
func (v validator) attempts(stored *jsontree.Value, d *schemas.Dice) []attempt {
	finalizers := jsontree.Fields("metadata", "finalizers")
	held := stored.WithAt(finalizers, jsontree.NewList([]*jsontree.Value{jsontree.NewString("example.com/laws")}))
	terminating := held.WithAt(jsontree.Fields("metadata", "deletionTimestamp"), jsontree.NewString("2025-01-01T00:00:00Z"))
	edits := []clients.Edit{labelEdit}
	other := v.generate(d)
	for _, path := range schemas.Pick(d, 6, places(stored)) {
		edits = append(edits, clients.Edit{Path: path, Value: other.At(path)})
	}
	// A copy of an item has all the item's errors, in the same words if they do not name it.
	lists := slices.DeleteFunc(places(stored), func(path jsontree.Path) bool { return len(stored.At(path).Items()) == 0 })
	for _, path := range schemas.Pick(d, 2, lists) {
		items := stored.At(path).Items()
		edits = append(edits, clients.Edit{Path: path, Value: jsontree.NewList(append(slices.Clone(items), items[d.Roll(len(items))]))})
	}

	all := []attempt{{obj: stored, user: creator}, {obj: stored, stored: stored, user: creator}, {stored: stored, user: creator}}
	add := func(stored *jsontree.Value, edit clients.Edit) {
		all = append(all, attempt{obj: edit.Apply(stored), stored: stored, user: []string{creator, stranger}[d.Roll(2)], edit: edit})
	}
	add(held, clients.Edit{Path: finalizers})
	add(terminating, clients.Edit{Path: finalizers})
	for _, edit := range edits {
		add(stored, edit)
	}
	return all
}

// checkAttempt compares the library's verdict on a write with the plain one.
func (v validator) checkAttempt(ctx context.Context, a attempt) *violation {
	result, resp := v.ours(ctx, a)
	if a.obj != nil && (result == nil || !v.Accepts(result)) {
		return nil // the defaulter or the schema has refused it
	}
	asIs := attempt{obj: result, stored: a.stored, user: a.user}
	if !resp.Allowed {
		// Without its defaults a validator may panic to no effect, so the answer decides.
		if err := v.userSays(ctx, asIs); errors.Is(err, hook.ErrPanicked) && strings.Contains(resp.Result.Message, err.Error()) {
			return v.panicked(a, err)
		}
		return nil
	}
	plain, err := v.plainlyDefaulted(ctx, a)
	if err != nil {
		return nil // the ratchet's laws are about a Default that fails
	}
	err = v.userSays(ctx, attempt{obj: plain, stored: a.stored, user: a.user})
	if err == nil || v.isException(ctx, asIs, plain, resp.Warnings) {
		return nil
	}
	return v.broken(lawPlainRefusal, v.schema, a.edit.Path, "%s is admitted, in spite of %q", a, err)
}

func (v validator) panicked(a attempt, err error) *violation {
	found := v.failed(lawNoPanic, nil, a.edit.Path, fmt.Sprint("on ", a), err)
	switch {
	case found == nil:
	case v.Ratchet == nil:
		found.detail += "; if it relies on a default, pass defaulting.WithDefaults"
	case a.obj == nil:
		found.detail += "; ValidateDelete gets the object as it is stored, which may lack a default"
	}
	return found
}

// isException reports whether a write may pass though the plain pair refuses it.
func (v validator) isException(ctx context.Context, asIs attempt, plain *jsontree.Value, warnings []string) bool {
	isForgiven := slices.ContainsFunc(warnings, func(text string) bool { return strings.HasPrefix(text, "already stored") })
	if asIs.obj == nil || asIs.stored == nil {
		return isForgiven
	}
	unchanged := attempt{obj: asIs.stored, stored: asIs.stored, user: asIs.user}
	watched := &hook.Watched{Context: admission.NewContextWithRequest(ctx, v.request(unchanged))}
	_, err := v.Call(watched, unchanged.obj, unchanged.stored)
	finishesDeletion := asIs.stored.IsTerminating() && asIs.obj.LosesFinalizers(asIs.stored) && err != nil && !watched.RequestWasRead()
	result, _ := record.Cut(asIs.obj)
	withholds := !v.Shape.Equivalent(plain, result)
	return withholds || isForgiven || finishesDeletion
}

func (v validator) request(a attempt) admission.Request {
	return request.New(v.WithDefaults(a.obj), v.WithDefaults(a.stored), a.user)
}

// ours sends a write through both handlers. The object is nil if the ratchet refuses it.
func (v validator) ours(ctx context.Context, a attempt) (*jsontree.Value, admission.Response) {
	if v.Ratchet != nil && a.obj != nil {
		var err error
		if a.obj, err = mutate(ctx, v.Ratchet, v.request(a), a.obj); err != nil {
			return nil, admission.Denied("the ratchet refuses")
		}
	}
	return v.WithDefaults(a.obj), v.handler.Handle(ctx, v.request(a))
}

// plainlyDefaulted returns the object of a write as the user's Default leaves it.
func (v validator) plainlyDefaulted(ctx context.Context, a attempt) (*jsontree.Value, error) {
	inside, hasRatchet := peek.IntoAny[peek.Ratchet](v.Ratchet)
	if !hasRatchet || a.obj == nil {
		return v.WithDefaults(a.obj), nil
	}
	obj, _ := record.Cut(v.WithDefaults(a.obj))
	obj, err := runDefault(ctx, inside, v.request(a), obj)
	return v.WithDefaults(obj), err
}

// userSays returns the verdict of the user's validator alone.
func (v validator) userSays(ctx context.Context, a attempt) error {
	_, err := v.Call(admission.NewContextWithRequest(ctx, v.request(a)), v.WithDefaults(a.obj), v.WithDefaults(a.stored))
	return err
}
