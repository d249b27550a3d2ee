package rbac

import (
	"strings"

	rbacv1 "k8s.io/api/rbac/v1"
	"k8s.io/component-helpers/auth/rbac/validation"

	"github.com/kubeskew/skew/internal/jsontree"
	"github.com/kubeskew/skew/internal/release"
)

func rule(verbs, group, resources string, names ...string) rbacv1.PolicyRule {
	return rbacv1.PolicyRule{Verbs: strings.Fields(verbs), APIGroups: []string{group}, Resources: strings.Fields(resources), ResourceNames: names}
}

// What every cluster has, as far as operators lean on it.
var (
	everything   = []rbacv1.PolicyRule{rule("*", "*", "*"), {Verbs: []string{"*"}, NonResourceURLs: []string{"*"}}}
	builtInRoles = map[string][]rbacv1.PolicyRule{
		"ClusterRole cluster-admin":                                  everything,
		"ClusterRole system:auth-delegator":                          {rule("create", "authentication.k8s.io", "tokenreviews"), rule("create", "authorization.k8s.io", "subjectaccessreviews")},
		"Role kube-system/extension-apiserver-authentication-reader": {rule("get list watch", "", "configmaps", "extension-apiserver-authentication")},
	}
	forAllAccounts = []rbacv1.PolicyRule{
		rule("create", "authorization.k8s.io", "selfsubjectaccessreviews selfsubjectrulesreviews"),
		rule("create", "authentication.k8s.io", "selfsubjectreviews"),
		{Verbs: []string{"get"}, NonResourceURLs: strings.Fields("/api /api/* /apis /apis/* /healthz /livez /openapi /openapi/* /readyz /version /version/")},
	}
)

// Request is what the authorizer is asked. Resource may have a subresource, as in "pods/exec".
type Request struct{ Verb, Group, Resource, Namespace, Name string }

// Rule returns the rule that allows such requests, whatever the object's name.
func (r Request) Rule() rbacv1.PolicyRule { return rule(r.Verb, r.Group, r.Resource) }

// Decision is the answer to a request.
type Decision struct {
	// Missing are the rules that would allow it. There are none if it is allowed.
	Missing []rbacv1.PolicyRule
	// Unknown is a role that may have those rules, and that the policy lacks.
	Unknown release.ID
}

// IsAllowed reports whether no rule is missing.
func (d Decision) IsAllowed() bool { return len(d.Missing) == 0 }

// Decide answers a request of a service account.
func (p *Policy) Decide(account release.ID, r Request) Decision {
	d := p.Holds(account, r.Namespace, rule(r.Verb, r.Group, r.Resource, r.Name))
	if !d.IsAllowed() {
		d.Missing = []rbacv1.PolicyRule{r.Rule()}
	}
	return d
}

// Holds compares rules with those of a holder in a namespace, or for "" in all.
func (p *Policy) Holds(holder release.ID, namespace string, wanted ...rbacv1.PolicyRule) (d Decision) {
	held := append([]rbacv1.PolicyRule{}, forAllAccounts...)
	for _, g := range p.Grants(holder) {
		if g.Binding.Namespace != "" && g.Binding.Namespace != namespace {
			continue
		}
		if held = append(held, g.Rules...); g.IsUnknown {
			d.Unknown = g.Role
		}
	}
	_, d.Missing = validation.Covers(held, wanted)
	return d
}

// DecideGrant applies the rule against escalation to the write of a role or a binding: an account
// may give only what it holds, unless it may escalate the role or bind it.
func (p *Policy) DecideGrant(account, id release.ID, value *jsontree.Value, isCreate bool) Decision {
	o, err := parse(value)
	if err != nil {
		return Decision{Unknown: id, Missing: everything}
	}
	role, rules, excuse := id, o.Rules, Request{Verb: "escalate", Group: rbacv1.GroupName, Namespace: id.Namespace}
	if !isCreate { // The path of a create has no name.
		excuse.Name = id.Name
	}
	var isUnknown bool
	if o.RoleRef != nil {
		role = release.RoleOf(id, o.RoleRef.Kind, o.RoleRef.Name)
		rules, isUnknown = p.rulesOf(role, map[release.ID]bool{})
		excuse.Verb, excuse.Name = "bind", role.Name
	} else if o.AggregationRule != nil && len(o.AggregationRule.ClusterRoleSelectors) > 0 {
		rules = everything
	}
	excuse.Resource = strings.ToLower(role.Kind.Kind) + "s"
	switch excused := p.Decide(account, excuse); {
	case excused.IsAllowed():
		return excused
	case isUnknown:
		return Decision{Missing: excused.Missing, Unknown: role}
	}
	return p.Holds(account, id.Namespace, rules...)
}

// IsBuiltIn reports whether a role is one that Kubernetes makes.
func IsBuiltIn(role release.ID) bool {
	isForUsers := role.Namespace == "" && (role.Name == "admin" || role.Name == "edit" || role.Name == "view")
	return role.Kind.Group == rbacv1.GroupName && (builtInRoles[role.String()] != nil || isForUsers || strings.HasPrefix(role.Name, "system:"))
}
