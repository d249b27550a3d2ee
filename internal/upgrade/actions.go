package upgrade

import (
	"context"
	"errors"
	"fmt"
	"net/url"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"

	"github.com/kubeskew/skew/internal/apiserver"
	"github.com/kubeskew/skew/internal/apiserver/admit"
	"github.com/kubeskew/skew/internal/apiserver/failure"
	"github.com/kubeskew/skew/internal/finding"
)

const (
	// marker is the label that is edited and the finalizer that is removed.
	marker = "replay.kubeskew.github.io/marker"
	// manager is the field manager of every request.
	manager = "skew"
)

// attempt is an action at an API version.
type attempt struct{ action, version string }

// fromManifest reports whether the attempt sends the object's manifest.
func (a attempt) fromManifest() bool {
	return a.action == finding.ActionReplace || a.action == finding.ActionApply
}

// outcome is how an attempt went.
type outcome struct {
	refused bool
	// unknown is set when a skipped webhook could have changed the outcome.
	unknown  bool
	symptoms []symptom
}

// visit tries every action on the given bytes in one phase.
func (r *run) visit(ctx context.Context, p *phase, s *subject, stored []byte) {
	crd := p.CRDs[s.crd]
	// The object's own version goes first, so that a cause is reported there.
	var versions []string
	for _, v := range crd.Versions {
		if v.Served && v.Name == s.version {
			versions = slices.Insert(versions, 0, v.Name)
		} else if v.Served {
			versions = append(versions, v.Name)
		}
	}
	for _, version := range versions {
		actions := []string{finding.ActionGet, finding.ActionUpdate, finding.ActionLabel}
		if crd.HasStatus(version) {
			actions = append(actions, finding.ActionStatus)
		}
		if version == s.manifest.GroupVersionKind().Version {
			actions = append(actions, finding.ActionReplace, finding.ActionApply)
		}
		var read *unstructured.Unstructured
		for _, action := range append(actions, finding.ActionDelete) {
			if ctx.Err() != nil || r.fatal != nil {
				return
			}
			a := attempt{action, version}
			response, o := r.try(ctx, p, s, a, stored, read)
			r.judge(p, s, a, o)
			if action == finding.ActionGet {
				if read = response; read == nil {
					break // Every other action starts with a read.
				}
			}
		}
	}
}

// try makes one attempt on the given bytes, of which read is a get.
func (r *run) try(ctx context.Context, p *phase, s *subject, a attempt, stored []byte, read *unstructured.Unstructured) (*unstructured.Unstructured, outcome) {
	r.calls = nil
	var response *unstructured.Unstructured
	var err error
	if a.action == finding.ActionDelete {
		err = r.deleteWithFinalizer(ctx, p, s, a.version, stored)
	} else {
		resourceVersion := p.put(s.key, stored)
		response, err = r.send(ctx, p, s, a.version, s.request(a.action, read, resourceVersion))
	}
	// A skipped webhook may be all that would put back what a manifest omits.
	o := outcome{unknown: a.fromManifest() && s.mutated && r.skippedCall(admit.Mutating) != ""}
	if err == nil && response != nil && p.get(s.key) != nil {
		o.symptoms, err = r.losses(ctx, p, s, a, response)
		if err == nil && len(o.symptoms) == 0 && read != nil {
			o.symptoms = r.bumps(p.CRDs[s.crd].Definition, s, a, read, response)
		}
	}
	if err != nil {
		o.refused, o.symptoms = true, r.refusals(s, a, err)
		o.unknown = o.unknown || r.skippedCall(admit.Conversion) != ""
	}
	return response, o
}

// request returns the request for an action other than a delete.
func (s *subject) request(action string, read *unstructured.Unstructured, resourceVersion string) apiserver.Request {
	if action == finding.ActionGet {
		return apiserver.Request{Verb: "get"}
	}
	read.SetResourceVersion(resourceVersion)
	switch action {
	case finding.ActionUpdate:
		return apiserver.Request{Verb: "update", Body: encode(read)}
	case finding.ActionLabel:
		return labelEdit("edited")
	case finding.ActionStatus:
		return statusWrite(read)
	case finding.ActionReplace:
		obj := s.manifest.DeepCopy()
		obj.SetResourceVersion(resourceVersion)
		obj.SetFinalizers(read.GetFinalizers()) // Dropping them is the delete action's business.
		return apiserver.Request{Verb: "update", Body: encode(obj)}
	default:
		// Forced, as GitOps tools apply: a conflict of owners is no refusal.
		return apiserver.Request{Verb: "patch", ContentType: string(types.ApplyYAMLPatchType), Body: encode(s.manifest),
			Query: url.Values{"fieldManager": {manager}, "force": {"true"}}}
	}
}

func labelEdit(value string) apiserver.Request {
	return mergePatch(fmt.Sprintf(`{"metadata":{"labels":{%q:%q}}}`, marker, value))
}

func mergePatch(patch string) apiserver.Request {
	return apiserver.Request{Verb: "patch", ContentType: string(types.MergePatchType), Body: []byte(patch)}
}

func statusWrite(obj *unstructured.Unstructured) apiserver.Request {
	return apiserver.Request{Verb: "update", Subresource: "status", Body: encode(obj)}
}

var errStillThere = errors.New("the object is still there after its finalizers were removed, because a webhook put one back")

// deleteWithFinalizer deletes an object that a finalizer holds, then lets it
// go. The finalizer is put straight into the stored bytes, as if a controller
// had added it long ago.
func (r *run) deleteWithFinalizer(ctx context.Context, p *phase, s *subject, version string, stored []byte) error {
	held := &unstructured.Unstructured{}
	if err := held.UnmarshalJSON(stored); err != nil {
		return err
	}
	held.SetFinalizers(append(held.GetFinalizers(), marker))
	p.put(s.key, encode(held))
	if _, err := r.send(ctx, p, s, version, apiserver.Request{Verb: "delete"}); err != nil {
		return err
	}
	if _, err := r.send(ctx, p, s, version, mergePatch(`{"metadata":{"finalizers":null}}`)); err != nil {
		return err
	}
	if p.get(s.key) != nil {
		return errStillThere
	}
	return nil
}

// send makes a request for the subject. The response is nil if it is no object.
func (r *run) send(ctx context.Context, p *phase, s *subject, version string, req apiserver.Request) (*unstructured.Unstructured, error) {
	req.Resource, req.Version, req.Namespace, req.Name, req.UserAgent = p.Resource(s.crd), version, s.namespace, s.name, manager
	obj, err := p.Do(ctx, req)
	if failure.IsNotModelled(err) && r.fatal == nil {
		r.fatal = fmt.Errorf("%s: %w", s.label, err)
	}
	return obj, err
}

// skippedCall names a webhook of the given type that the attempt in hand
// skipped, or returns "".
func (r *run) skippedCall(typ admit.Type) string {
	for _, call := range r.calls {
		if call.Skipped && call.Type == typ {
			return call.Name
		}
	}
	return ""
}
