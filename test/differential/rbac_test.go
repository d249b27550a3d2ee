package differential_test

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	authorizationv1 "k8s.io/api/authorization/v1"
	corev1 "k8s.io/api/core/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/client-go/rest"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/kubeskew/skew/internal/cluster/real"
	"github.com/kubeskew/skew/internal/jsontree"
	model "github.com/kubeskew/skew/internal/release"
	"github.com/kubeskew/skew/internal/release/rbac"
)

// roleDice draws from few words, so that rules and requests often meet.
type roleDice struct{ *rand.Rand }

func (d roleDice) one(words string) string {
	all := strings.Split(words, " ")
	return all[d.IntN(len(all))]
}

func (d roleDice) some(words string) []string { return []string{d.one(words), d.one(words)} }

func (d roleDice) rules() (rules []rbacv1.PolicyRule) {
	for range 1 + d.IntN(3) {
		rule := rbacv1.PolicyRule{Verbs: d.some("get list create *"), APIGroups: d.some(" apps *"), Resources: d.some("pods pods/status deployments */status pods/* *")}
		if d.IntN(8) == 0 {
			rule = rbacv1.PolicyRule{Verbs: []string{d.one("bind escalate")}, APIGroups: []string{rbacv1.GroupName}, Resources: d.some("roles clusterroles")}
		}
		if d.IntN(4) == 0 {
			rule.ResourceNames = d.some("a b cluster-admin")
		}
		rules = append(rules, rule)
	}
	return rules
}

// policy returns some roles of an account, bound in every way. One is aggregated from two levels of others.
func (d roleDice) policy(account model.ID) []client.Object {
	name, other := account.Name, account.Namespace+"-other"
	subjects := func() []rbacv1.Subject {
		return []rbacv1.Subject{[]rbacv1.Subject{
			{Kind: "ServiceAccount", Namespace: account.Namespace, Name: name}, {Kind: "ServiceAccount", Namespace: other, Name: name},
			{Kind: "User", Name: rbac.UserName(account)}, {Kind: "Group", Name: "system:serviceaccounts:" + account.Namespace},
		}[d.IntN(4)]}
	}
	meta := func(namespace, suffix, label string) metav1.ObjectMeta {
		return metav1.ObjectMeta{Namespace: namespace, Name: name + suffix, Labels: map[string]string{"into": name + label}}
	}
	gathers := func(label string) *rbacv1.AggregationRule {
		return &rbacv1.AggregationRule{ClusterRoleSelectors: []metav1.LabelSelector{{MatchLabels: map[string]string{"into": name + label}}}}
	}
	clusterRole := func() rbacv1.RoleRef {
		return rbacv1.RoleRef{Kind: "ClusterRole", Name: name + d.one("-top -middle -leaf -plain -missing")}
	}
	writer := rbacv1.PolicyRule{Verbs: []string{"create"}, APIGroups: []string{rbacv1.GroupName}, Resources: strings.Fields("roles rolebindings clusterroles clusterrolebindings")}
	return []client.Object{
		&corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: account.Namespace}},
		&rbacv1.ClusterRole{ObjectMeta: meta("", "-leaf", "-middle"), Rules: d.rules()},
		&rbacv1.ClusterRole{ObjectMeta: meta("", "-plain", d.one("-top -none")), Rules: d.rules()},
		&rbacv1.ClusterRole{ObjectMeta: meta("", "-middle", "-top"), AggregationRule: gathers("-middle"), Rules: d.rules()},
		&rbacv1.ClusterRole{ObjectMeta: meta("", "-top", "-none"), AggregationRule: gathers("-top")},
		&rbacv1.Role{ObjectMeta: meta(account.Namespace, "", ""), Rules: d.rules()},
		&rbacv1.RoleBinding{ObjectMeta: meta(account.Namespace, "", ""), RoleRef: rbacv1.RoleRef{Kind: "Role", Name: name}, Subjects: subjects()},
		&rbacv1.RoleBinding{ObjectMeta: meta(account.Namespace, "-wide", ""), RoleRef: clusterRole(), Subjects: subjects()},
		&rbacv1.ClusterRoleBinding{ObjectMeta: meta("", "", ""), RoleRef: clusterRole(), Subjects: subjects()},
		&rbacv1.ClusterRole{ObjectMeta: meta("", "-writer", "-none"), Rules: []rbacv1.PolicyRule{writer}},
		&rbacv1.ClusterRoleBinding{
			ObjectMeta: meta("", "-writer", ""), RoleRef: rbacv1.RoleRef{Kind: "ClusterRole", Name: name + "-writer"},
			Subjects: []rbacv1.Subject{{Kind: "User", Name: rbac.UserName(account)}},
		},
	}
}

// grant returns a role or a binding for an account to create.
func (d roleDice) grant(account model.ID) client.Object {
	local, global := metav1.ObjectMeta{Namespace: account.Namespace, Name: "a"}, metav1.ObjectMeta{Name: "a"}
	role := rbacv1.RoleRef{Kind: "ClusterRole", Name: []string{account.Name + d.one("-top -leaf -plain"), "cluster-admin"}[d.IntN(5)/4]}
	narrow := []rbacv1.PolicyRule{{Verbs: []string{d.one("get list")}, APIGroups: []string{d.one(" apps")}, Resources: []string{d.one("pods pods/status")}}}
	return []client.Object{
		&rbacv1.Role{ObjectMeta: local, Rules: narrow}, &rbacv1.Role{ObjectMeta: local, Rules: d.rules()}, &rbacv1.ClusterRole{ObjectMeta: global, Rules: narrow},
		&rbacv1.RoleBinding{ObjectMeta: local, RoleRef: role}, &rbacv1.ClusterRoleBinding{ObjectMeta: global, RoleRef: role},
		&rbacv1.RoleBinding{ObjectMeta: local, RoleRef: rbacv1.RoleRef{Kind: "Role", Name: account.Name}},
	}[d.IntN(6)]
}

func TestRolesAgreeWithTheRealServer(t *testing.T) {
	const seed, accounts, requests, grants = 1, 100, 20, 5
	if os.Getenv("KUBEBUILDER_ASSETS") == "" {
		t.Skip("KUBEBUILDER_ASSETS is not set")
	}
	check := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	plane, err := real.Start(t.Context(), os.Getenv("KUBEBUILDER_ASSETS"))
	check(err)
	defer func() { check(plane.Stop()) }()
	admin, err := client.New(plane.Config, client.Options{})
	check(err)
	valueOf := func(obj client.Object) (model.ID, *jsontree.Value) {
		kind, err := admin.GroupVersionKindFor(obj)
		check(err)
		data, _ := json.Marshal(obj)
		value, _ := jsontree.Parse(data)
		return model.ID{Kind: kind.GroupKind(), Namespace: obj.GetNamespace(), Name: obj.GetName()}, value
	}
	isAllowed := func(account model.ID, r rbac.Request) bool {
		resource, subresource, _ := strings.Cut(r.Resource, "/")
		review := &authorizationv1.SubjectAccessReview{Spec: authorizationv1.SubjectAccessReviewSpec{
			User: rbac.UserName(account), Groups: append(rbac.Groups(account), "system:authenticated"),
			ResourceAttributes: &authorizationv1.ResourceAttributes{Verb: r.Verb, Group: r.Group, Resource: resource, Subresource: subresource, Namespace: r.Namespace, Name: r.Name},
		}}
		check(admin.Create(t.Context(), review))
		return review.Status.Allowed
	}

	d := roleDice{rand.New(rand.NewPCG(seed, 0))}
	policy, _ := rbac.New(nil)
	accountOf := func(i int) model.ID {
		return model.ID{Kind: rbac.AccountKind, Namespace: fmt.Sprint("roles", i), Name: fmt.Sprint("operator", i)}
	}
	for i := range accounts {
		for _, obj := range d.policy(accountOf(i)) {
			check(policy.Put(valueOf(obj)))
			check(admin.Create(t.Context(), obj))
		}
	}
	awaitAggregation(t, admin)

	counts := map[string]int{}
	for i := range accounts {
		account := accountOf(i)
		for range requests {
			r := rbac.Request{
				Verb: d.one("get list create delete"), Group: d.one(" apps batch"), Resource: d.one("pods pods/status pods/exec deployments deployments/status"),
				Namespace: d.one(account.Namespace + " " + account.Namespace + " default "), Name: d.one(" a c"),
			}
			want := isAllowed(account, r)
			if counts[fmt.Sprint("request allowed: ", want)]++; policy.Decide(account, r).IsAllowed() != want {
				t.Errorf("seed %d: the server's answer to %+v of %s is %t; it has %+v", seed, r, account, want, policy.Grants(account))
			}
		}
		config := rest.CopyConfig(plane.Config)
		config.Impersonate.UserName = rbac.UserName(account)
		own, err := client.New(config, client.Options{Mapper: admin.RESTMapper()})
		check(err)
		for range grants {
			obj := d.grant(account)
			id, value := valueOf(obj)
			err := own.Create(t.Context(), obj, client.DryRunAll)
			if !apierrors.IsForbidden(err) {
				check(err)
			}
			if counts[fmt.Sprint("grant allowed: ", err == nil)]++; policy.DecideGrant(account, id, value, true).IsAllowed() != (err == nil) {
				t.Errorf("seed %d: the server's answer to %s from %s is %v; it has %+v", seed, value, account, err, policy.Grants(account))
			}
		}
	}
	if t.Log(counts); len(counts) < 4 || slices.Min(slices.Collect(maps.Values(counts))) < 100 {
		t.Errorf("one outcome is too rare to show anything: %v", counts)
	}
}

// awaitAggregation waits until each aggregated role has the rules of its members and no others, and
// then until the authorizer's cache has a later role.
func awaitAggregation(t *testing.T, c client.Client) {
	t.Helper()
	isAggregated := func(ctx context.Context) (bool, error) {
		var roles rbacv1.ClusterRoleList
		err := c.List(ctx, &roles, client.HasLabels{"into"})
		into, has := map[string][]rbacv1.PolicyRule{}, map[string][]rbacv1.PolicyRule{}
		for _, role := range roles.Items {
			if into[role.Labels["into"]] = append(into[role.Labels["into"]], role.Rules...); role.AggregationRule != nil {
				has[role.Name] = role.Rules
			}
		}
		for name, rules := range has {
			if fmt.Sprint(rbac.ByResource(rules...)) != fmt.Sprint(rbac.ByResource(into[name]...)) {
				return false, err
			}
		}
		return true, err
	}
	marker := metav1.ObjectMeta{Name: "marker"}
	isSeen := func(ctx context.Context) (bool, error) {
		review := &authorizationv1.SubjectAccessReview{Spec: authorizationv1.SubjectAccessReviewSpec{
			User: marker.Name, NonResourceAttributes: &authorizationv1.NonResourceAttributes{Verb: "get", Path: "/marker"},
		}}
		err := c.Create(ctx, review)
		return review.Status.Allowed, err
	}
	if err := errors.Join(
		wait.PollUntilContextTimeout(t.Context(), 100*time.Millisecond, 2*time.Minute, true, isAggregated),
		c.Create(t.Context(), &rbacv1.ClusterRole{ObjectMeta: marker, Rules: []rbacv1.PolicyRule{{Verbs: []string{"get"}, NonResourceURLs: []string{"/marker"}}}}),
		c.Create(t.Context(), &rbacv1.ClusterRoleBinding{
			ObjectMeta: marker, RoleRef: rbacv1.RoleRef{Kind: "ClusterRole", Name: marker.Name}, Subjects: []rbacv1.Subject{{Kind: "User", Name: marker.Name}},
		}),
		wait.PollUntilContextTimeout(t.Context(), 10*time.Millisecond, time.Minute, true, isSeen),
	); err != nil {
		t.Fatal(err)
	}
}
