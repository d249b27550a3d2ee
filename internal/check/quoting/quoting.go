// Package quoting is the one way by which a check puts into a message what it did not write
// itself: a value of an object, or the words of the API server, a webhook or a controller.
//
// Reports get posted, and objects hold credentials. So by default a message is put together
// from text that is known without the objects, and nothing else gets through:
//
//	said:    Invalid value: "hunter2": spec.token in body should match '^[a-z]+$'
//	quoted:  Invalid value: <hidden> should match '^[a-z]+$'
//
// To search the message for the object's values would not do, since a rule or a webhook may
// print a part of one, or what it has decoded from one.
//
// A Quoter that shows values quotes everything but the values of the Secrets that it has seen.
package quoting

import (
	"cmp"
	"strings"
	"sync"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kubeskew/skew/internal/jsontree"
	"github.com/kubeskew/skew/internal/release"
)

// Hidden stands for what was left out.
const Hidden = "<hidden>"

// Quoter words what may hold a value. It is safe for concurrent use, but for Learn.
type Quoter struct {
	// phrases returns all that may be quoted while values are hidden.
	phrases func() []string
	// secrets is nil while values are hidden.
	secrets *secrets
}

// New returns a Quoter for a check of some releases. It has seen their Secrets.
func New(showValues bool, releases ...*release.Release) *Quoter {
	q := &Quoter{phrases: sync.OnceValue(func() []string { return phrasesOf(releases) })}
	if showValues {
		q.secrets = &secrets{}
	}
	for _, r := range releases {
		q.LearnAll(r.Documents)
	}
	return q
}

// About returns the Quoter for what is said of an object of one kind. Of a Secret, nothing is shown.
func (q *Quoter) About(kind schema.GroupKind) *Quoter {
	if kind == secretKind {
		return &Quoter{phrases: q.phrases}
	}
	return q
}

// Value quotes a value of an object, or one that was derived from it.
func (q *Quoter) Value(v *jsontree.Value) string {
	if q.secrets == nil {
		return Hidden
	}
	return q.Message(v.String())
}

// Message quotes what another party has said about an object, on one short line. The names
// are what the report shows anyway, such as the object's name and the path of a field.
func (q *Quoter) Message(text string, names ...string) string {
	return Shipped(q.filter(text, names))
}

// Error is Message for an error, which it does not shorten. The result wraps err.
func (q *Quoter) Error(err error, names ...string) error {
	if err == nil {
		return nil
	}
	return quotedError{q.filter(err.Error(), names), err}
}

// ShowsValues is false if they are hidden.
func (q *Quoter) ShowsValues() bool { return q.secrets != nil }

// Hides reports whether a part of text would be left out.
func (q *Quoter) Hides(text string) bool { return q.filter(text, nil) != text }

func (q *Quoter) filter(text string, names []string) string {
	if q.secrets == nil {
		return keepOnly(oneLine(text), names, q.phrases())
	}
	return q.secrets.remove(text)
}

type quotedError struct {
	text  string
	cause error
}

func (e quotedError) Error() string { return e.text }
func (e quotedError) Unwrap() error { return e.cause }

// Shipped quotes text that can only have come from a release's manifests. It cuts out the middle
// of a long one: a refusal may repeat a whole schema before it gives the reason.
func Shipped(text string) string {
	const head, tail = 140, 160
	runes := []rune(oneLine(text))
	if len(runes) <= head+tail {
		return cmp.Or(string(runes), "no reason given")
	}
	return string(runes[:head]) + " ... " + string(runes[len(runes)-tail:])
}

func oneLine(text string) string { return strings.Join(strings.Fields(text), " ") }
