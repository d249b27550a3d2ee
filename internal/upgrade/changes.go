package upgrade

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/kubeskew/skew/internal/apiserver"
	"github.com/kubeskew/skew/internal/apiserver/admit"
	"github.com/kubeskew/skew/internal/apiserver/custom"
	"github.com/kubeskew/skew/internal/finding"
	"github.com/kubeskew/skew/internal/jsontree"
	"github.com/kubeskew/skew/internal/reserved"
)

const (
	remedyRatchet    = "wrap the defaulter with defaulting.New, so that new defaults reach only what is being created"
	remedyCarry      = "register the mutating webhook for UPDATE too and wrap it with defaulting.New, which carries over the stored defaults that a manifest omits"
	remedyFinalizers = "leave finalizers alone once deletionTimestamp is set, as defaulting.New does"
	remedyKeep       = "keep the field in the schema of every version, or carry it through conversion with package conversion"
	remedyRoute      = "serve every version from one handler with conversion.RouteMutating, or give the webhook matchPolicy: Exact"
	remedyRule       = "make the rule pass for what is already stored: guard optional fields with has(), and put a new constraint on the field itself, where an unchanged value is forgiven"
)

// remedyDefault is for a webhook or a policy that sets a default on a stored object.
func remedyDefault(call admit.Call) string {
	if call.Type == admit.Policy {
		return "have the policy match CREATE alone, or take the value from oldObject on an update"
	}
	return remedyRatchet
}

// losses compares the object as it is now stored with what the old release
// showed of it. It fails if the object can no longer be read.
func (r *run) losses(ctx context.Context, p *phase, s *subject, a attempt, response *unstructured.Unstructured) ([]symptom, error) {
	var symptoms []symptom
	for i, v := range s.views {
		now := response
		if v.version != a.version {
			if a.action == finding.ActionGet && p.CRDs[s.crd].Serves(v.version) || p.CRDs[s.crd].Version(v.version) == nil {
				continue // It has a get of its own, or is gone.
			}
			var err error
			if now, err = r.send(ctx, p, s, v.version, apiserver.Request{Verb: "get"}); err != nil {
				return nil, err
			}
		}
		for _, change := range jsontree.Diff(v.values, values(now)) {
			if change.From == nil || change.From.Kind() == jsontree.Null || s.asksFor(a, change) {
				continue
			}
			// Only the first view speaks for metadata. In another, an annotation
			// may be how a converter keeps a field.
			if i > 0 && change.Path[0].Key == "metadata" {
				continue
			}
			if rewritesKeptField(change) {
				continue
			}
			for _, change := range change.ByKey() {
				if !slices.ContainsFunc(symptoms, func(s symptom) bool { return slices.Equal(s.path, change.Path) }) {
					symptoms = append(symptoms, r.loss(p.CRDs[s.crd].Definition, a, change))
				}
			}
		}
	}
	return symptoms, nil
}

// asksFor reports whether a change only brings the object in line with the
// manifest that was sent. The old release may have pruned or respelled a value.
func (s *subject) asksFor(a attempt, change jsontree.Change) bool {
	if !a.fromManifest() || change.To == nil {
		return false
	}
	sent := tree(s.manifest.Object).At(change.Path)
	return sent != nil && (change.From == nil || jsontree.Equal(sent, change.To))
}

// rewritesKeptField reports whether a change is to the text of an annotation that
// keeps a field, which a later release of the library may write in another way.
// What it keeps is judged in the version that has the field.
func rewritesKeptField(change jsontree.Change) bool {
	inAnnotations := len(change.Path) == 3 && change.Path.HasPrefix(jsontree.Fields("metadata", "annotations"))
	return inAnnotations && change.To != nil && strings.HasPrefix(change.Path[2].Key, reserved.KeptPrefix)
}

func (r *run) loss(crd *custom.Definition, a attempt, change jsontree.Change) symptom {
	sym := symptom{id: finding.Lost, path: change.Path, becomes: change.To}
	sym.problem = fmt.Sprintf("The stored value %s is lost at %s", shorten(change.From.String()), a.version)
	if change.To != nil {
		sym.problem = fmt.Sprintf("The stored value %s becomes %s at %s", shorten(change.From.String()), shorten(change.To.String()), a.version)
	}
	detour, detoured := r.detour(a.version)
	switch call, _, patched := r.mutator(change.Path); {
	case patched && call.Version == a.version:
		sym.Mutator, sym.remedy = call.Name, "wrap the defaulter with defaulting.New, which leaves stored values and unknown fields alone"
		sym.problem += fmt.Sprintf(", in the patch of %s", call)
		if a.fromManifest() {
			sym.remedy += "; if it is wrapped already, it cannot tell that the value was a default, so keep the default as it was"
		}
	case detoured:
		sym.Mutator, sym.remedy = detour.Name, remedyRoute
		sym.problem += fmt.Sprintf(", on a trip through %s for %s", detour.Version, detour)
	case a.fromManifest() && change.To != nil && change.To.Kind() != jsontree.List:
		sym.problem, sym.remedy = sym.problem+", because the manifest omits it and a schema gives another default", "keep the default as it was, in every version"
	case a.fromManifest():
		sym.problem, sym.remedy = sym.problem+", because the manifest omits it and nothing puts it back", remedyCarry
	case len(crd.Versions) > 1:
		sym.problem, sym.remedy = sym.problem+fmt.Sprintf(", to pruning or to conversion (the storage version is %s)", crd.Storage), remedyKeep
	default:
		sym.problem, sym.remedy = sym.problem+", because the schema prunes it", "keep the field in the schema until no object has it"
	}
	return sym
}

// bumps explains a rise in generation, unless schema defaults or the manifest
// account for it.
func (r *run) bumps(crd *custom.Definition, s *subject, a attempt, read, response *unstructured.Unstructured) []symptom {
	if response.GetGeneration() <= read.GetGeneration() {
		return nil
	}
	defaulted := read.DeepCopy()
	crd.Default(defaulted)
	before := values(read).With("metadata", nil)
	defaults := jsontree.Diff(before, values(defaulted).With("metadata", nil))
	changes := jsontree.Diff(before, values(response).With("metadata", nil))
	// Go types add empty objects, which are to blame only if nothing else is.
	if solid := slices.DeleteFunc(slices.Clone(changes), jsontree.Change.OnlyEmptyObjects); len(solid) > 0 {
		changes = solid
	}
	var paths []jsontree.Path
	for _, change := range changes {
		if s.asksFor(a, change) {
			continue
		}
		if !slices.ContainsFunc(defaults, func(d jsontree.Change) bool { return d.Path.Matches(change.Path) && jsontree.Equal(d.To, change.To) }) {
			paths = append(paths, change.Path)
		}
	}
	if len(changes) == 0 && len(defaults) == 0 {
		// What changed does not show: a webhook set a field that the schema prunes.
		_, changed, _ := r.mutator(nil)
		paths = append(paths, changed)
	}
	var symptoms []symptom
	for _, path := range paths {
		sym := symptom{id: finding.Generation, path: path, problem: fmt.Sprintf("The generation rises at %s", a.version), remedy: remedyCarry}
		if call, _, ok := r.mutator(path); ok {
			sym.Mutator, sym.remedy = call.Name, remedyDefault(call)
			sym.problem += fmt.Sprintf(", because %s sets the field on an existing object", call)
		} else if call, ok := r.detour(a.version); ok {
			sym.Mutator, sym.remedy, sym.Converted = call.Name, remedyRatchet+", and "+remedyRoute, true
			sym.problem += fmt.Sprintf(", because the field changes on a trip through %s for %s", call.Version, call)
		} else if !a.fromManifest() {
			sym.problem, sym.remedy = sym.problem+", because conversion changes the field", "make a trip to another version and back change nothing"
		}
		symptoms = append(symptoms, sym)
	}
	return symptoms
}

// mutator finds a webhook whose patch, in the attempt in hand, touched path,
// and what it touched. The empty path stands for anything but metadata.
func (r *run) mutator(path jsontree.Path) (admit.Call, jsontree.Path, bool) {
	for _, call := range r.calls {
		patch, _ := jsontree.Parse(call.Patch)
		for _, op := range patch.Items() {
			changed, value := parsePointer(op.Get("path").Text()), op.Get("value")
			switch {
			case !overlap(changed, path):
			case len(path) == 0 && len(changed) > 0 && changed[0].Key == "metadata":
			case len(changed) > len(path) && value != nil && value.OnlyEmptyObjects():
				// Go types scatter empty objects and nulls, which are seldom to blame.
			default:
				return call, changed, true
			}
		}
	}
	return admit.Call{}, nil, false
}

// detour finds a webhook for which the attempt in hand was converted to another
// version and back.
func (r *run) detour(version string) (admit.Call, bool) {
	for _, call := range r.calls {
		if call.Patch != nil && call.Version != version {
			return call, true
		}
	}
	return admit.Call{}, false
}

// parsePath reads the path of a field error, which is "<nil>" for the root.
func parsePath(text string) jsontree.Path {
	if text == "" || text == "<nil>" {
		return nil
	}
	path, err := jsontree.ParsePath(text)
	if err != nil {
		return jsontree.Fields(strings.Split(text, ".")...)
	}
	return path
}

// parsePointer reads the path of a patch operation. Digits are taken for a
// position in a list.
func parsePointer(pointer string) jsontree.Path {
	var path jsontree.Path
	for _, token := range strings.Split(pointer, "/")[1:] {
		if i, err := strconv.Atoi(token); err == nil && i >= 0 {
			path = append(path, jsontree.Index(i))
		} else if token == "-" {
			path = append(path, jsontree.Each())
		} else {
			path = append(path, jsontree.Field(strings.NewReplacer("~1", "/", "~0", "~").Replace(token)))
		}
	}
	return path
}

// shorten puts text on one line and cuts out the middle of a long one: a
// refusal may quote a whole pod template before it gives the reason.
func shorten(text string) string {
	const head, tail = 140, 160
	runes := []rune(strings.Join(strings.Fields(text), " "))
	if len(runes) <= head+tail {
		return cmp.Or(string(runes), "no reason given")
	}
	return string(runes[:head]) + " ... " + string(runes[len(runes)-tail:])
}
