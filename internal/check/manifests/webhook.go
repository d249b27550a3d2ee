package manifests

import (
	"fmt"
	"slices"

	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apiserver/pkg/admission"

	"github.com/kubeskew/skew/internal/check/finding"
	"github.com/kubeskew/skew/internal/cluster/memory/admit"
	"github.com/kubeskew/skew/internal/release"
)

// request is a kind of write that a webhook can have a rule for.
type request struct {
	operation   admission.Operation
	subresource string
}

var (
	create       = request{operation: admission.Create}
	update       = request{operation: admission.Update}
	updateStatus = request{operation: admission.Update, subresource: "status"}
)

// calledAt returns the version in which w gets a request that was made at the named
// one, or nil. Its selectors and match conditions are taken to let some object through.
func (c *crd) calledAt(w *release.Webhook, version string, req request) *release.Version {
	at := func(version string) schema.GroupVersionResource {
		return schema.GroupVersionResource{Group: c.Kind.Group, Version: version, Resource: c.Plural}
	}
	var equivalents []schema.GroupVersionResource
	for _, v := range c.Versions {
		if req != updateStatus || v.Status {
			equivalents = append(equivalents, at(v.Name))
		}
	}
	var namespace string
	if c.Namespaced {
		namespace = "any"
	}
	attributes := admission.NewAttributesRecord(nil, nil, c.Kind.WithVersion(version), namespace, "", at(version), req.subresource, req.operation, nil, false, nil)
	resource, _ := admit.MatchRules(&w.MutatingWebhook, attributes, equivalents)
	return c.Version(resource.Version)
}

// hasRuleFor reports whether w is meant for a request, at whatever version.
func (c *crd) hasRuleFor(w *release.Webhook, req request) bool {
	anyVersion := release.Webhook{MutatingWebhook: *w.DeepCopy()}
	for i := range anyVersion.Rules {
		anyVersion.Rules[i].APIVersions = []string{"*"}
	}
	return c.calledAt(&anyVersion, c.Storage, req) != nil
}

// mutates reports whether a mutating webhook gets a request made at v.
func (c *crd) mutates(v *release.Version, req request) bool {
	return slices.ContainsFunc(c.webhooks, func(w *release.Webhook) bool { return w.Mutating && c.calledAt(w, v.Name, req) != nil })
}

// ruleless returns a mutating or a validating webhook that ships with no rules, or nil.
// Some operators fill those in when they start.
func (c *crd) ruleless(mutating bool) *release.Webhook {
	if i := slices.IndexFunc(c.webhooks, func(w *release.Webhook) bool { return w.Mutating == mutating && len(w.Rules) == 0 }); i >= 0 {
		return c.webhooks[i]
	}
	return nil
}

func (a *auditor) leaveRuleless(w *release.Webhook) {
	a.leave("", nil, fmt.Sprintf("The %s ships with no rules, so there is no telling which requests it will get", w),
		finding.ForRulelessWebhook)
}
