package objects

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/url"
	"slices"
	"strconv"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"

	"github.com/kubeskew/skew/internal/check/finding"
	"github.com/kubeskew/skew/internal/cluster/memory"
	"github.com/kubeskew/skew/internal/cluster/memory/admit"
	"github.com/kubeskew/skew/internal/cluster/memory/failure"
	"github.com/kubeskew/skew/internal/jsontree"
)

const (
	// marker is the label that is edited and the finalizer that is removed.
	marker = "replay.kubeskew.github.io/marker"
	// manager is the field manager of every request.
	manager = "skew"
)

// attempt is an action at an API version.
type attempt struct {
	action, version string
	// secondManifest is set for a spec edit that sends a whole manifest.
	secondManifest bool
}

// fromManifest reports whether the attempt sends a manifest, and so omits what was added to it.
func (a attempt) fromManifest() bool {
	return a.action == finding.ActionReplace || a.action == finding.ActionApply || a.secondManifest
}

// outcome is how an attempt went.
type outcome struct {
	response *unstructured.Unstructured
	stored   []byte // after a write that has passed
	refused  bool
	calls    calls
	symptoms []symptom
	// skipped is set if an admission webhook was left out.
	skipped bool
	// unknown names a skipped webhook that could have changed the outcome.
	unknown string
}

// has reports whether the outcome has a symptom with the same cause.
func (o outcome) has(sym symptom) bool {
	return slices.ContainsFunc(o.symptoms, func(other symptom) bool { return other.identity("") == sym.identity("") })
}

// servedVersions has the object's own version first, so that a cause is reported there.
func (p *phase) servedVersions(s *subject) []string {
	var versions []string
	for _, v := range p.Resource(s.resource).Versions {
		if v.Served && v.Name == s.version {
			versions = slices.Insert(versions, 0, v.Name)
		} else if v.Served {
			versions = append(versions, v.Name)
		}
	}
	return versions
}

// visit tries the actions that change no value, on the given bytes in one phase. Before the
// upgrade most are put off, since they matter only if the same action goes wrong later.
func (r *run) visit(ctx context.Context, p *phase, s *subject, stored []byte) {
	for _, version := range p.servedVersions(s) {
		actions := []string{finding.ActionGet, finding.ActionUpdate, finding.ActionLabel}
		if p.Resource(s.resource).HasStatus(version) {
			actions = append(actions, finding.ActionStatus)
		}
		if s.custom && version == s.manifest.GroupVersionKind().Version {
			actions = append(actions, finding.ActionReplace, finding.ActionApply)
		}
		for _, action := range append(actions, finding.ActionDelete) {
			if r.stopped(ctx) {
				return
			}
			a := attempt{action: action, version: version}
			// An update shows whether the old release has webhooks that are skipped, or that stamp every write.
			isNeeded := action == finding.ActionGet || (action == finding.ActionUpdate && r.likenessOf(s).isGuarded)
			if p == r.before && !isNeeded {
				s.putOff[a] = func() { r.observe(p, s, a, r.try(ctx, p, s, a, stored)) }
				continue
			}
			o := r.try(ctx, p, s, a, stored)
			r.observe(p, s, a, o)
			if action != finding.ActionGet {
				continue
			}
			if o.response == nil {
				break // Every other action starts with a read.
			}
			s.reads[reading{p.name, version}] = o.response
			if slices.Contains(s.twins, version) {
				break
			}
		}
	}
}

// try makes one attempt on the given bytes.
func (r *run) try(ctx context.Context, p *phase, s *subject, a attempt, stored []byte) outcome {
	if a.action == finding.ActionDelete {
		made, err := r.deleteWithFinalizer(ctx, p, s, a.version, stored)
		return r.outcomeOf(s, exchange{a, made}, nil, nil, err)
	}
	read := s.reads[reading{p.name, a.version}]
	o := r.request(ctx, p, s, a, s.requestFor(a.action, read, p.put(s.key, stored)))
	if o.response == nil || p.get(s.key) == nil {
		return o
	}
	o.stored = p.get(s.key)
	made := exchange{a, o.calls}
	var err error
	if o.symptoms, err = r.losses(ctx, p, s, &made, o.response); err != nil {
		return r.outcomeOf(s, made, nil, o.response, err)
	}
	if len(o.symptoms) == 0 && read != nil {
		o.symptoms = r.bumps(p, s, made, read, o.response)
	}
	return o
}

// update replaces the given bytes with obj, through the status subresource if the attempt is to edit status.
func (r *run) update(ctx context.Context, p *phase, s *subject, a attempt, stored []byte, obj *jsontree.Value) outcome {
	obj = obj.WithAt(jsontree.Fields("metadata", "resourceVersion"), jsontree.NewString(p.put(s.key, stored)))
	req := memory.Request{Verb: "update", Body: obj.JSON()}
	if a.action == finding.ActionStatusEdit && p.Resource(s.resource).HasStatus(a.version) {
		req.Subresource = "status"
	}
	return r.request(ctx, p, s, a, req)
}

// request sends one request, and explains a refusal.
func (r *run) request(ctx context.Context, p *phase, s *subject, a attempt, req memory.Request) outcome {
	response, made, err := r.send(ctx, p, s, a.version, req)
	if req.ContentType == string(types.MergePatchType) {
		req.Body = nil // It is not the object.
	}
	return r.outcomeOf(s, exchange{a, made}, req.Body, response, err)
}

func (r *run) outcomeOf(s *subject, a exchange, sent []byte, response *unstructured.Unstructured, err error) outcome {
	o := outcome{response: response, calls: a.calls, skipped: a.skippedCall(admit.Mutating, admit.Validating) != ""}
	// A skipped webhook may be all that would put back what a manifest omits.
	if name := a.skippedCall(admit.Mutating); name != "" && a.fromManifest() && s.mutated {
		o.unknown = fmt.Sprintf("webhook %q", name)
	}
	if err == nil {
		return o
	}
	if name := a.skippedCall(admit.Conversion); name != "" {
		o.unknown = "the " + name
	}
	if sent == nil {
		sent = s.stored
	}
	obj, _ := jsontree.Parse(sent) // Without it, paths are read as they stand.
	o.refused, o.symptoms = true, r.refusals(s, a, obj, err)
	return o
}

// requestFor returns the request for an action other than a delete.
func (s *subject) requestFor(action string, read *unstructured.Unstructured, resourceVersion string) memory.Request {
	if action == finding.ActionGet {
		return memory.Request{Verb: "get"}
	}
	read.SetResourceVersion(resourceVersion)
	switch action {
	case finding.ActionUpdate:
		return memory.Request{Verb: "update", Body: encode(read)}
	case finding.ActionLabel:
		// A rollback meets the label of an earlier edit.
		return mergePatch(fmt.Sprintf(`{"metadata":{"labels":{%q:%q}}}`, marker, read.GetLabels()[marker]+"edited"))
	case finding.ActionStatus:
		return statusWrite(read)
	case finding.ActionReplace:
		obj := s.manifest.DeepCopy()
		obj.SetResourceVersion(resourceVersion)
		obj.SetFinalizers(read.GetFinalizers()) // Dropping them is the delete action's business.
		return memory.Request{Verb: "update", Body: encode(obj)}
	default:
		return applyRequest(s.manifest, manager, true) // Forced, as GitOps tools apply.
	}
}

func applyRequest(config *unstructured.Unstructured, fieldManager string, force bool) memory.Request {
	return memory.Request{
		Verb: "patch", ContentType: string(types.ApplyYAMLPatchType), Body: encode(config),
		Query: url.Values{"fieldManager": {fieldManager}, "force": {strconv.FormatBool(force)}},
	}
}

func mergePatch(patch string) memory.Request {
	return memory.Request{Verb: "patch", ContentType: string(types.MergePatchType), Body: []byte(patch)}
}

func statusWrite(obj *unstructured.Unstructured) memory.Request {
	return memory.Request{Verb: "update", Subresource: "status", Body: encode(obj)}
}

var errStillThere = errors.New("the object is still there after its finalizers were removed, because a webhook put one back")

// deleteWithFinalizer deletes an object that a finalizer holds, then lets it
// go. The finalizer is put straight into the stored bytes, as if a controller
// had added it long ago.
func (r *run) deleteWithFinalizer(ctx context.Context, p *phase, s *subject, version string, stored []byte) (calls, error) {
	held := p.decode(s, stored)
	held.SetFinalizers(append(held.GetFinalizers(), marker))
	p.put(s.key, p.encode(s, held))
	// No kubelet would end a Pod's grace period.
	_, ofDelete, err := r.send(ctx, p, s, version, memory.Request{Verb: "delete", Query: url.Values{"gracePeriodSeconds": {"0"}}})
	if err != nil {
		return ofDelete, err
	}
	_, ofPatch, err := r.send(ctx, p, s, version, mergePatch(`{"metadata":{"finalizers":null}}`))
	if err == nil && p.get(s.key) != nil {
		err = errStillThere
	}
	return append(ofDelete, ofPatch...), err
}

// send makes a request for the subject, and returns the calls that it led to. The response is nil if it is no object.
func (r *run) send(ctx context.Context, p *phase, s *subject, version string, req memory.Request) (*unstructured.Unstructured, calls, error) {
	req.Resource, req.Version, req.Namespace, req.Name, req.UserAgent = p.Resource(s.resource), version, s.namespace, s.name, cmp.Or(req.UserAgent, manager)
	r.requests++
	obj, made, err := p.Do(ctx, req)
	if failure.IsNotModelled(err) && r.unmodelled == nil {
		r.unmodelled = fmt.Errorf("%s: %w", s.label, err)
	}
	if p.Operator == r.to {
		r.skippedPolicy = cmp.Or(calls(made).skippedCall(admit.Policy), r.skippedPolicy)
	}
	return obj, made, err
}
