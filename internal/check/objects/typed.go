package objects

import (
	"cmp"
	"context"
	"fmt"
	"path"
	"slices"
	"strconv"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	utiljson "k8s.io/apimachinery/pkg/util/json"
	kubeversion "k8s.io/apimachinery/pkg/version"

	"github.com/kubeskew/skew/internal/check/finding"
	"github.com/kubeskew/skew/internal/cluster/memory"
)

// This file writes as a controller and an applier do side by side. A Go type drops an
// explicit false and rewrites "90s", so its Update changes fields that it never touched,
// and becomes their field manager.

// controller is the field manager of the updates here.
const controller = "skew-controller"

// throughGoType returns obj as a typed client would send it back, or nil if the scheme
// lacks its kind.
func throughGoType(scheme *runtime.Scheme, obj *unstructured.Unstructured) (*unstructured.Unstructured, error) {
	if scheme == nil || !scheme.Recognizes(obj.GroupVersionKind()) {
		return nil, nil
	}
	typed, err := scheme.New(obj.GroupVersionKind())
	if err == nil {
		err = utiljson.Unmarshal(encode(obj), typed)
	}
	if err != nil {
		return nil, err
	}
	data, err := utiljson.Marshal(typed)
	if err != nil {
		return nil, err
	}
	out := &unstructured.Unstructured{}
	err = utiljson.Unmarshal(data, &out.Object)
	out.SetGroupVersionKind(obj.GroupVersionKind())
	return out, err
}

// updateTyped reads the object into its Go type, and writes it back.
func (r *run) updateTyped(ctx context.Context, p *phase, s *subject, version string, stored []byte) outcome {
	a := attempt{action: finding.ActionTypedUpdate, version: version}
	p.put(s.key, stored)
	read, _, err := r.send(ctx, p, s, version, memory.Request{Verb: "get"})
	if err != nil {
		return outcome{} // The get has said why.
	}
	sent, err := throughGoType(r.Scheme, read)
	if err != nil {
		return outcome{refused: true, symptoms: []symptom{{
			id: finding.Refused, Cause: finding.Cause{Key: "Go type"},
			problem: fmt.Sprintf("The Go type of %s cannot decode the object, which fails every list of its kind: %s", version, s.quote.Message(err.Error())),
			remedy:  finding.ForUndecodableValue,
		}}}
	}
	return r.request(ctx, p, s, a, memory.Request{Verb: "update", Body: encode(cmp.Or(sent, read)), UserAgent: controller})
}

// tryGoType makes a typed update at a version that the scheme has.
func (r *run) tryGoType(ctx context.Context, s *subject, version string) {
	a := attempt{action: finding.ActionTypedUpdate, version: version}
	noOp := s.afterwards[attempt{action: finding.ActionUpdate, version: version}]
	if !r.hasGoType(s, version) || noOp.refused {
		return
	}
	r.compare(s, a, func(p *phase) outcome {
		if !p.Resource(s.resource).Serves(version) {
			return outcome{}
		}
		o := r.updateTyped(ctx, p, s, version, s.stored)
		if o.response != nil {
			o.symptoms, _ = r.losses(ctx, p, s, &exchange{a, o.calls}, o.response) // The no-op update reports a read that fails.
		}
		return o
	})
}

func (r *run) hasGoType(s *subject, version string) bool {
	return r.Scheme != nil && r.Scheme.Recognizes(r.after.Resource(s.resource).Kind.WithVersion(version))
}

// applier is a field manager that uses server-side apply, with what it applies.
type applier struct {
	name   string
	config *unstructured.Unstructured
	stored []byte // the object, with the applier's entry in managedFields
}

// appliers returns those of the object. If it has none and there is a Go type, its
// manifest is taken to have been applied.
func (r *run) appliers(s *subject, typed bool) []applier {
	var all []applier
	stored := r.before.decode(s, s.stored)
	for _, entry := range stored.GetManagedFields() {
		read := s.reads[reading{finding.PhaseBefore, path.Base(entry.APIVersion)}]
		if entry.Operation != metav1.ManagedFieldsOperationApply || entry.Subresource != "" || read == nil {
			continue
		}
		if config := extract(r.before.CRDs[s.resource].Definition, read, entry); config != nil {
			config.SetName(s.name)
			all = append(all, applier{entry.Manager, config, s.stored})
		}
	}
	if len(all) > 0 || !typed {
		return all
	}
	applied, _ := s.exactlyBefore(attempt{action: finding.ActionApply, version: s.manifest.GroupVersionKind().Version})
	if applied.response == nil {
		return nil
	}
	stored.SetManagedFields(slices.DeleteFunc(applied.response.GetManagedFields(), func(e metav1.ManagedFieldsEntry) bool {
		return e.Operation != metav1.ManagedFieldsOperationApply
	}))
	return []applier{{manager, s.manifest, encode(stored)}}
}

// applyUnforced has each applier send its configuration again, after a controller's update.
func (r *run) applyUnforced(ctx context.Context, s *subject) {
	// The controller works at the newest version that has a Go type.
	version, typed := s.version, false
	for _, v := range r.after.Resource(s.resource).Versions {
		if v.Served && r.hasGoType(s, v.Name) && (!typed || kubeversion.CompareKubeAwareVersionStrings(v.Name, version) > 0) {
			version, typed = v.Name, true
		}
	}
	for _, client := range r.appliers(s, typed) {
		a := attempt{action: finding.ActionUnforcedApply, version: client.config.GroupVersionKind().Version}
		if s.reads[reading{finding.PhaseAfter, a.version}] == nil {
			continue
		}
		r.compare(s, a, func(p *phase) outcome {
			at := version
			if !p.Resource(s.resource).Serves(at) {
				at = s.version
			}
			var updated outcome
			if p.put(s.key, client.stored); typed || !r.likenessOf(s).noCalls { // Or it would change nothing.
				updated = r.updateTyped(ctx, p, s, at, client.stored) // If it is refused, the object is as it was.
			}
			_, _, err := r.send(ctx, p, s, a.version, applyRequest(client.config, client.name, false))
			return s.conflicts(err, client, a, remedyForGoType(updated.calls))
		})
	}
}

// conflicts returns the outcome of an apply. Any other refusal is the forced apply's to report.
func (s *subject) conflicts(err error, client applier, a attempt, remedyForGoType finding.Remedy) outcome {
	var o outcome
	managers := []string{strconv.Quote(controller)}
	for _, entry := range s.reads[reading{finding.PhaseAfter, a.version}].GetManagedFields() {
		managers = append(managers, strconv.Quote(entry.Manager))
	}
	for _, cause := range reasons(err, "") {
		if cause.Type != metav1.CauseTypeFieldManagerConflict {
			continue
		}
		sym := symptom{
			id: finding.Refused, path: locate(tree(client.config.Object), cause.Field), Cause: finding.Cause{Key: "conflict"},
			problem: fmt.Sprintf("An apply of the same configuration by %q fails at %s: %s", client.name, a.version, s.quote.Message(cause.Message, managers...)),
			remedy:  finding.ForApplyConflict,
		}
		if strings.Contains(cause.Message, strconv.Quote(controller)) {
			sym.problem, sym.remedy = sym.problem+", whose update through the Go type changed the field", remedyForGoType
		}
		o.refused, o.symptoms = true, append(o.symptoms, sym)
	}
	return o
}
