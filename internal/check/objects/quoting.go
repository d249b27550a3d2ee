package objects

import (
	"fmt"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/kubeskew/skew/internal/check/finding"
	"github.com/kubeskew/skew/internal/jsontree"
	"github.com/kubeskew/skew/internal/release/manifest"
)

// This file tells the names in a refusal, which a report shows, from the values, which it may not.

// hiddenSteps returns how many steps at the end of a path are not to be shown. A webhook writes
// the path of its error as it likes, and may put a value there: spec.users[alice]. So a step is
// taken for a name only if the object has it, as sent or as read, or the schema declares it.
func (r *run) hiddenSteps(s *subject, version string, sent *jsontree.Value, path jsontree.Path) int {
	for i := range path {
		at := path[:i+1]
		if sent.At(at) != nil || r.declares(s, version, at) || !s.quote.Hides(path[i:i+1].String()) {
			continue
		}
		if read := s.reads[reading{finding.PhaseBefore, version}]; read == nil || tree(read.Object).At(at) == nil {
			return len(path) - i
		}
	}
	return 0
}

// declares reports whether the last step of a path is a field of either release's schema.
func (r *run) declares(s *subject, version string, path jsontree.Path) bool {
	parent, last := path[:len(path)-1], path[len(path)-1]
	if len(parent) == 1 && isUnder(parent, "metadata") {
		return slices.Contains(clientMetadata, last.Key)
	}
	return slices.ContainsFunc([]*phase{r.before, r.after}, func(p *phase) bool {
		v := p.Resource(s.resource).Version(version)
		return v != nil && last.IsField() && slices.Contains(v.Shape.At(parent).Names(), last.Key)
	})
}

// quoteRejection quotes why the old release does not take obj.
func (r *run) quoteRejection(s *subject, obj *unstructured.Unstructured, err error) error {
	names, sent := []string{fmt.Sprintf("%s %q", obj.GroupVersionKind().GroupKind(), obj.GetName())}, tree(obj.Object)
	for _, reason := range reasons(err, err.Error()) {
		path := locate(sent, reason.Field)
		name := path[:len(path)-r.hiddenSteps(s, s.version, sent, path)].String()
		names = append(names, name, name+" in body")
	}
	return s.quote.Error(err, names...)
}

// unreadable quotes why a built-in object does not fit its Go type.
func (r *run) unreadable(doc manifest.Document, err error) error {
	return r.Quoter.About(doc.Kind.GroupKind()).Error(err, doc.Source.String(), "not a valid "+doc.Kind.Kind, "correct the field's type")
}
