package auditor

import (
	"cmp"
	"fmt"
	"slices"

	registrationv1 "k8s.io/api/admissionregistration/v1"

	"github.com/kubeskew/skew/internal/release"
)

// request is a kind of write that a webhook can have a rule for.
type request struct {
	operation   registrationv1.OperationType
	subresource string
}

var (
	create       = request{operation: registrationv1.Create}
	update       = request{operation: registrationv1.Update}
	updateStatus = request{operation: registrationv1.Update, subresource: "status"}
)

// webhook is one entry of a webhook configuration. Its selectors and match
// conditions are taken to let some object through.
type webhook struct {
	name, configuration string
	mutating, exact     bool
	client              registrationv1.WebhookClientConfig
	rules               []registrationv1.RuleWithOperations
}

func (w *webhook) String() string {
	return fmt.Sprintf("webhook %q of %q", w.name, w.configuration)
}

// webhooksOf returns the webhooks of a release, sorted by name.
func webhooksOf(r *release.Release) ([]*webhook, error) {
	var webhooks []*webhook
	for _, config := range r.Configurations {
		for i, entry := range config.Webhooks {
			exact := *entry.MatchPolicy == registrationv1.Exact
			if !exact && *entry.MatchPolicy != registrationv1.Equivalent {
				return nil, fmt.Errorf("%s: webhooks[%d].matchPolicy: %q is unknown: use Exact or Equivalent", config.Document.Source, i, *entry.MatchPolicy)
			}
			webhooks = append(webhooks, &webhook{entry.Name, config.Name, config.Mutating, exact, entry.ClientConfig, entry.Rules})
		}
	}
	slices.SortStableFunc(webhooks, func(a, b *webhook) int { return cmp.Compare(a.String(), b.String()) })
	return webhooks, nil
}

// narrowedTo returns w with only its rules for the group and scope of a CRD, or
// nil if it has none.
func (w *webhook) narrowedTo(c *crd) *webhook {
	narrowed := *w
	narrowed.rules = slices.DeleteFunc(slices.Clone(w.rules), func(r registrationv1.RuleWithOperations) bool {
		otherScope := r.Scope != nil && *r.Scope != registrationv1.AllScopes && string(*r.Scope) != string(c.spec.Scope)
		return otherScope || !admits(r.APIGroups, c.spec.Group)
	})
	if len(narrowed.rules) == 0 {
		return nil
	}
	return &narrowed
}

func admits[T ~string](list []T, value T) bool {
	return slices.Contains(list, value) || slices.Contains(list, "*")
}

// rulesFor returns the rules of w for a request, whatever their versions.
func (c *crd) rulesFor(w *webhook, req request) []registrationv1.RuleWithOperations {
	plural := c.spec.Names.Plural
	names := []string{plural + "/*", "*/*", plural, "*"}
	if req.subresource != "" {
		names = append(names[:2], plural+"/"+req.subresource, "*/"+req.subresource)
	}
	return slices.DeleteFunc(slices.Clone(w.rules), func(r registrationv1.RuleWithOperations) bool {
		return !admits(r.Operations, req.operation) || !slices.ContainsFunc(r.Resources, func(name string) bool { return slices.Contains(names, name) })
	})
}

// calledAt returns the version in which w gets a request that was made at v, or
// nil if it is not called. Like the API server, it prefers v itself, and then
// goes by the order of the rules and of spec.versions, served or not.
func (c *crd) calledAt(w *webhook, v *version, req request) *version {
	rules := c.rulesFor(w, req)
	for _, r := range rules {
		if admits(r.APIVersions, v.name) {
			return v
		}
	}
	if w.exact {
		return nil
	}
	for _, r := range rules {
		for _, other := range c.versions {
			if admits(r.APIVersions, other.name) && (req != updateStatus || other.hasStatus) {
				return other
			}
		}
	}
	return nil
}

// mutates reports whether a mutating webhook gets a request made at v.
func (c *crd) mutates(v *version, req request) bool {
	return slices.ContainsFunc(c.webhooks, func(w *webhook) bool { return w.mutating && c.calledAt(w, v, req) != nil })
}

// endpoint tells apart the handlers that webhooks call.
func (w *webhook) endpoint() string {
	client := w.client
	client.CABundle = nil
	return client.String()
}
