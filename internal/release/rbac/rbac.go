// Package rbac says what the roles of a release allow its service accounts, as the API server's
// authorizer would. Whether rules cover a request is decided by Kubernetes' own comparison.
package rbac

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"slices"

	rbacv1 "k8s.io/api/rbac/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apiserver/pkg/authentication/serviceaccount"
	"k8s.io/apiserver/pkg/authentication/user"

	"github.com/kubeskew/skew/internal/jsontree"
	"github.com/kubeskew/skew/internal/release"
)

// AccountKind is the kind of a ServiceAccount.
var AccountKind = schema.GroupKind{Kind: rbacv1.ServiceAccountKind}

// Policy is some roles and bindings.
type Policy struct{ objects map[release.ID]*object }

// object has the fields of all four kinds.
type object struct {
	Metadata        struct{ Labels map[string]string } `json:"metadata"`
	Rules           []rbacv1.PolicyRule                `json:"rules"`
	AggregationRule *rbacv1.AggregationRule            `json:"aggregationRule"`
	Subjects        []rbacv1.Subject                   `json:"subjects"`
	RoleRef         *rbacv1.RoleRef                    `json:"roleRef"`
}

// New returns the policy of a bundle.
func New(bundle release.Bundle) (*Policy, error) {
	p := &Policy{objects: map[release.ID]*object{}}
	for _, o := range bundle {
		if err := p.Put(o.ID, o.Value); err != nil {
			return nil, fmt.Errorf("%s: %w", o.Document.Source, err)
		}
	}
	return p, nil
}

// Put adds or replaces a role or a binding, or removes it if value is nil. It ignores other kinds.
func (p *Policy) Put(id release.ID, value *jsontree.Value) error {
	if id.Kind.Group != rbacv1.GroupName || value == nil {
		delete(p.objects, id)
		return nil
	}
	o, err := parse(value)
	if err == nil {
		p.objects[id] = o
	}
	return err
}

func parse(value *jsontree.Value) (*object, error) {
	o := &object{}
	if err := json.Unmarshal(value.JSON(), o); err != nil {
		return nil, fmt.Errorf("not a valid %s: %w; correct the field's type", value.Get("kind").Text(), err)
	}
	// Rules are compared one verb on one resource at a time.
	const maxPermissions = 20_000
	count := 0
	for _, r := range o.Rules {
		count += len(r.Verbs) * (len(r.APIGroups)*len(r.Resources)*max(len(r.ResourceNames), 1) + len(r.NonResourceURLs))
	}
	if count > maxPermissions {
		return nil, fmt.Errorf("rules: they hold more than %d pairs of a verb and a resource: use *, or split the role", maxPermissions)
	}
	return o, nil
}

// Grant is a role as one binding gives it.
type Grant struct {
	// Binding has the namespace in which the rules hold, or none if they hold in all.
	Binding, Role release.ID
	Rules         []rbacv1.PolicyRule
	// IsUnknown is set if the policy lacks the role, which the cluster may have.
	IsUnknown bool
}

// Grants returns what a ServiceAccount, a User or a Group is given, in the order of the bindings.
func (p *Policy) Grants(holder release.ID) (grants []Grant) {
	for id, o := range p.objects {
		if o.RoleRef != nil && slices.ContainsFunc(o.Subjects, func(s rbacv1.Subject) bool { return includes(idOf(s, id), holder) }) {
			g := Grant{Binding: id, Role: release.RoleOf(id, o.RoleRef.Kind, o.RoleRef.Name)}
			g.Rules, g.IsUnknown = p.rulesOf(g.Role, map[release.ID]bool{})
			grants = append(grants, g)
		}
	}
	slices.SortFunc(grants, func(a, b Grant) int { return a.Binding.Compare(b.Binding) })
	return grants
}

// Subjects returns all that a binding names, in order.
func (p *Policy) Subjects() []release.ID {
	all := map[release.ID]bool{}
	for id, o := range p.objects {
		for _, s := range o.Subjects {
			all[idOf(s, id)] = true
		}
	}
	return slices.SortedFunc(maps.Keys(all), release.ID.Compare)
}

func idOf(s rbacv1.Subject, binding release.ID) release.ID {
	if s.Kind == rbacv1.ServiceAccountKind {
		return release.ID{Kind: AccountKind, Namespace: cmp.Or(s.Namespace, binding.Namespace), Name: s.Name}
	}
	return release.ID{Kind: schema.GroupKind{Kind: s.Kind}, Name: s.Name}
}

// includes reports whether the subject of a binding stands for a holder.
func includes(subject, holder release.ID) bool {
	switch {
	case subject == holder || holder.Kind != AccountKind:
		return subject == holder
	case subject.Kind.Kind == rbacv1.UserKind:
		return subject.Name == UserName(holder)
	}
	return subject.Kind.Kind == rbacv1.GroupKind && slices.Contains(append(Groups(holder), user.AllAuthenticated), subject.Name)
}

// UserName returns the name under which a service account makes requests.
func UserName(account release.ID) string {
	return serviceaccount.MakeUsername(account.Namespace, account.Name)
}

// Groups returns those of a service account.
func Groups(account release.ID) []string { return serviceaccount.MakeGroupNames(account.Namespace) }

// rulesOf follows aggregation, under which a role's own rules count for nothing.
func (p *Policy) rulesOf(role release.ID, seen map[release.ID]bool) (rules []rbacv1.PolicyRule, isUnknown bool) {
	o := p.objects[role]
	switch {
	case o == nil:
		rules, isBuiltIn := builtInRoles[role.String()]
		return rules, !isBuiltIn
	case o.AggregationRule == nil:
		return o.Rules, false
	}
	seen[role] = true
	for _, member := range p.Members(role) {
		if !seen[member] {
			more, _ := p.rulesOf(member, seen)
			rules = append(rules, more...)
		}
	}
	return rules, false
}

// Members returns the ClusterRoles that one aggregates, in order.
func (p *Policy) Members(role release.ID) (members []release.ID) {
	if p.objects[role] == nil || p.objects[role].AggregationRule == nil {
		return nil
	}
	for id, o := range p.objects {
		selects := func(s metav1.LabelSelector) bool {
			selector, err := metav1.LabelSelectorAsSelector(&s)
			return err == nil && selector.Matches(labels.Set(o.Metadata.Labels))
		}
		if id.Kind == role.Kind && slices.ContainsFunc(p.objects[role].AggregationRule.ClusterRoleSelectors, selects) {
			members = append(members, id)
		}
	}
	slices.SortFunc(members, release.ID.Compare)
	return members
}

// Accounts returns the service accounts that the operator of a bundle runs under: those of its
// workloads, or without any, those that it ships.
func Accounts(bundle release.Bundle) (accounts []release.ID) {
	workloads := bundle.Workloads()
	for _, w := range workloads {
		accounts = append(accounts, AccountOf(w))
	}
	for _, o := range bundle {
		if len(workloads) == 0 && o.ID.Kind == AccountKind {
			accounts = append(accounts, o.ID)
		}
	}
	slices.SortFunc(accounts, release.ID.Compare)
	return slices.Compact(accounts)
}

// AccountOf returns the service account of a workload's Pods.
func AccountOf(workload *release.Object) release.ID {
	spec := workload.PodTemplate().Get("spec")
	name := cmp.Or(spec.Get("serviceAccountName").Text(), spec.Get("serviceAccount").Text(), "default")
	return release.ID{Kind: AccountKind, Namespace: workload.ID.Namespace, Name: name}
}
