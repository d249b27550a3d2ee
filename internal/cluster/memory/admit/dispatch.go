package admit

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	jsonpatch "gopkg.in/evanphx/json-patch.v4"
	admissionv1 "k8s.io/api/admission/v1"
	registrationv1 "k8s.io/api/admissionregistration/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/serializer/json"
	"k8s.io/apiserver/pkg/admission"
	webhookerrors "k8s.io/apiserver/pkg/admission/plugin/webhook/errors"
	"k8s.io/apiserver/pkg/admission/plugin/webhook/generic"
	"k8s.io/apiserver/pkg/admission/plugin/webhook/request"
	webhookutil "k8s.io/apiserver/pkg/util/webhook"
	"k8s.io/apiserver/pkg/warning"

	"github.com/kubeskew/skew/internal/admission/peek"
)

// reinvoker knows which mutating webhooks are to be called a second time.
type reinvoker struct {
	waiting []int // called, and due if the object changes
	due     []int
}

func (r *reinvoker) changed() { r.due, r.waiting = append(r.due, r.waiting...), nil }

// mutateByWebhook is one pass over the mutating webhooks, in order.
func (c *Pass) mutateByWebhook(ctx context.Context, a admission.Attributes, o admission.ObjectInterfaces, r *reinvoker) error {
	v, reinvocation := newView(a, o), a.GetReinvocationContext()
	for i, h := range c.mutating {
		invocation, err := c.match(ctx, h, v)
		if err != nil {
			return err
		}
		if invocation == nil || (reinvocation.IsReinvoke() && !slices.Contains(r.due, i)) {
			continue
		}
		changed, err := c.invoke(ctx, Mutating, invocation, v)
		if err != nil {
			return err
		}
		if changed {
			r.changed()
			reinvocation.SetShouldReinvoke()
		}
		if m, _ := h.GetMutatingWebhook(); *m.ReinvocationPolicy == registrationv1.IfNeededReinvocationPolicy {
			r.waiting = append(r.waiting, i)
		}
	}
	return v.flush()
}

// validateByWebhook calls every validating webhook that matches. The API server
// calls them at once and reports the refusal that arrives first; here they are
// called in order, and the first refusal is reported.
func (c *Pass) validateByWebhook(ctx context.Context, a admission.Attributes, o admission.ObjectInterfaces) error {
	type matched struct {
		invocation *generic.WebhookInvocation
		view       *view
	}
	var calls []matched
	for _, h := range c.validating {
		v := newView(a, o)
		invocation, err := c.match(ctx, h, v)
		if err != nil {
			return err
		}
		if invocation != nil {
			calls = append(calls, matched{invocation, v})
		}
	}
	var first error
	for _, call := range calls {
		_, err := c.invoke(ctx, Validating, call.invocation, call.view)
		first = cmp.Or(first, err)
	}
	return first
}

// invoke calls one webhook under its failure policy, and reports whether it
// changed the object.
func (c *Pass) invoke(ctx context.Context, typ Type, invocation *generic.WebhookInvocation, v *view) (changed bool, err error) {
	h := invocation.Webhook
	call := Call{Type: typ, Name: h.GetName(), Version: invocation.Kind.Version, Skipped: c.handler == nil}
	if call.Skipped {
		c.observe(call)
		return false, nil
	}
	versioned, err := v.at(invocation.Kind)
	if err != nil {
		return false, err
	}
	listening, heard := peek.Listen[peek.Part](ctx)
	response, err := c.send(listening, typ, invocation, versioned)
	call.Parts = heard()
	var patch jsonpatch.Patch
	if err == nil && response.Allowed && typ == Mutating {
		patch, err = decodePatch(response)
	}
	failed := err != nil
	switch {
	case failed:
		call.Err = err
		err = apierrors.NewInternalError(&webhookutil.ErrCallingWebhook{WebhookName: h.GetName(), Reason: err})
	case !response.Allowed:
		if response.Result != nil {
			call.Reason = cmp.Or(response.Result.Message, string(response.Result.Reason))
		}
		err = webhookerrors.ToStatusErr(h.GetName(), response.Result)
		call.Denied, call.Err = true, err
	case len(patch) > 0:
		// A patch that does not apply fails the request under any policy.
		if changed, err = v.apply(h.GetName(), patch); err != nil {
			err = apierrors.NewInternalError(err)
		}
		call.Patch, call.Err = response.Patch, err
	}
	call.Ignored = failed && *h.GetFailurePolicy() == registrationv1.Ignore
	c.observe(call)
	if !call.Ignored {
		return changed, err
	}
	if ctx.Err() != nil {
		return false, apierrors.NewTimeoutError("request did not complete within requested timeout", 0)
	}
	return false, nil
}

// send posts a review and checks the answer.
func (c *Chain) send(ctx context.Context, typ Type, invocation *generic.WebhookInvocation, a *admission.VersionedAttributes) (*request.AdmissionResponse, error) {
	uid, review, answer, err := request.CreateAdmissionObjects(a, invocation)
	if err != nil {
		return nil, fmt.Errorf("could not create admission objects: %w", err)
	}
	client, err := invocation.Webhook.GetRESTClient(&c.clients)
	if err != nil {
		return nil, fmt.Errorf("could not get REST client: %w", err)
	}
	timeout := time.Duration(*invocation.Webhook.GetTimeoutSeconds()) * time.Second
	if err := client.Post().Body(review).Timeout(timeout).Do(ctx).Into(answer); err != nil {
		return nil, fmt.Errorf("failed to call webhook: %w", err)
	}
	response, err := request.VerifyAdmissionResponse(uid, typ == Mutating, answer)
	if err != nil {
		return nil, fmt.Errorf("received invalid webhook response: %w", err)
	}
	for _, text := range response.Warnings {
		warning.AddWarning(ctx, "", text)
	}
	return response, nil
}

func decodePatch(response *request.AdmissionResponse) (jsonpatch.Patch, error) {
	if len(response.Patch) == 0 {
		return nil, nil
	}
	patch, err := jsonpatch.DecodePatch(response.Patch)
	if err != nil {
		return nil, fmt.Errorf("received undecodable patch in webhook response: %w", err)
	}
	if len(patch) > 0 && response.PatchType != admissionv1.PatchTypeJSONPatch {
		return nil, fmt.Errorf("unsupported patch type %q", response.PatchType)
	}
	return patch, nil
}

// apply patches the object and defaults the result. Nothing is pruned.
func (v *view) apply(webhook string, patch jsonpatch.Patch) (changed bool, err error) {
	if v.new == nil {
		return false, fmt.Errorf("admission webhook %q attempted to modify the object, which is not supported for this operation", webhook)
	}
	codec := json.NewSerializerWithOptions(json.DefaultMetaFactory, v.objects.GetObjectCreater(), v.objects.GetObjectTyper(), json.SerializerOptions{})
	data, err := runtime.Encode(codec, v.new)
	if err != nil {
		return false, err
	}
	if data, err = patch.Apply(data); err != nil {
		return false, err
	}
	var patched runtime.Object = &unstructured.Unstructured{}
	if _, custom := v.new.(runtime.Unstructured); !custom {
		if patched, err = v.objects.GetObjectCreater().New(v.kind); err != nil {
			return false, err
		}
	}
	if patched, _, err = codec.Decode(data, nil, patched); err != nil {
		return false, err
	}
	changed = !equality.Semantic.DeepEqual(v.new, patched)
	v.objects.GetObjectDefaulter().Default(patched)
	v.new, v.patched = patched, true
	return changed, nil
}
