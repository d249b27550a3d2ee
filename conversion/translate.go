package conversion

import (
	"regexp"
	"slices"

	"sigs.k8s.io/controller-runtime/pkg/webhook/admission"

	"github.com/kubeskew/skew/internal/fieldtype"
	"github.com/kubeskew/skew/internal/jsontree"
)

// word finds quoted strings and runs of the characters that paths, names and URLs
// have. Only a run that is a field path from end to end is one. A quoted string
// is a value, whatever it looks like.
var (
	word      = regexp.MustCompile(`"(?:[^"\\]|\\.)*"|[\w/@-]+(?:\.[\w/@-]+|\[[^\]\s]+\])*`)
	fieldPath = regexp.MustCompile(`^\w+(?:\.[\w/-]+|\[[^\]\s]+\])+$`)
)

// translateResponse rewrites the hub's field paths in a response to the client's.
func (r *routed) translateResponse(resp admission.Response) admission.Response {
	if r.client == r.hub {
		return resp
	}
	resp.Warnings = slices.Clone(resp.Warnings)
	for i, warning := range resp.Warnings {
		resp.Warnings[i] = r.translateText(warning)
	}
	if resp.Result = resp.Result.DeepCopy(); resp.Result == nil {
		return resp
	}
	resp.Result.Message = r.translateText(resp.Result.Message)
	if details := resp.Result.Details; details != nil {
		for i, cause := range details.Causes {
			details.Causes[i].Field, details.Causes[i].Message = r.translateText(cause.Field), r.translateText(cause.Message)
		}
	}
	return resp
}

func (r *routed) translateText(text string) string {
	return word.ReplaceAllStringFunc(text, func(word string) string {
		path, err := jsontree.ParsePath(word)
		if err != nil || !fieldPath.MatchString(word) {
			return word
		}
		out, ok := translate(r.client, r.hub, path)
		if whole := r.client.enclosing(out); whole != nil && r.hub.shape.At(path) != nil {
			return whole.String()
		}
		if ok && !slices.Equal(out, path) {
			return out.String()
		}
		return word
	})
}

// enclosing returns the field that has another type in the version than a path
// needs, as the string image has for image.tag, or nil if there is none.
func (v *version) enclosing(path jsontree.Path) jsontree.Path {
	s := v.shape
	for i, step := range path {
		if s.Child(step) == nil && s != nil && (s.Type != fieldtype.Object || !step.IsField()) {
			return path[:i]
		}
		s = s.Child(step)
	}
	return nil
}
