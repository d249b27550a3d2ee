package controllers

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	rbacv1 "k8s.io/api/rbac/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/kubeskew/skew/internal/check/finding"
	"github.com/kubeskew/skew/internal/check/quoting"
	"github.com/kubeskew/skew/internal/cluster/driver"
	"github.com/kubeskew/skew/internal/release"
	"github.com/kubeskew/skew/internal/release/manifest"
	"github.com/kubeskew/skew/internal/release/rbac"
)

// This file observes what the operator's own roles do not allow it.

// newGuard returns the roles that the cluster holds once the release has been installed over from,
// which may be nil. It returns nil if the manifests bind no role to the operator.
func (c *Check) newGuard(from *release.Release, stored []*unstructured.Unstructured) (*driver.Guard, error) {
	accounts := rbac.Accounts(c.Release.Bundle)
	shipped, err := rbac.New(c.Release.Bundle)
	if err != nil || !slices.ContainsFunc(accounts, func(a release.ID) bool { return len(shipped.Grants(a)) > 0 }) {
		return nil, err
	}
	installed := c.Release.Installed()
	if from != nil {
		installed = release.NewUpgrade(from, c.Release).After
	}
	policy, err := rbac.New(installed)
	for _, obj := range stored {
		if err == nil && obj.GroupVersionKind().Group == rbacv1.GroupName {
			err = policy.Put(driver.RefOf(obj), tree(obj))
		}
	}
	return &driver.Guard{Accounts: accounts, Policy: policy}, err
}

// denial is the denials of one cause, over all the runs.
type denial struct {
	driver.Denial
	action string
}

// takeDenials gathers what the last session's guard has noted, and some more.
func (r *run) takeDenials(more ...driver.Denial) {
	for _, d := range append(r.guard.Take(), more...) {
		i := slices.IndexFunc(r.denials, func(known denial) bool { return haveOneCause(known.Denial, d) })
		if i < 0 {
			r.denials = append(r.denials, denial{d, r.action})
			continue
		}
		known := &r.denials[i]
		if d.Namespace == "" {
			known.Namespace = ""
		}
		known.Need = max(known.Need, d.Need)
		for _, rule := range d.Missing {
			if !slices.ContainsFunc(known.Missing, func(k rbacv1.PolicyRule) bool { return reflect.DeepEqual(k, rule) }) {
				known.Missing = append(known.Missing, rule)
			}
		}
	}
}

func haveOneCause(a, b driver.Denial) bool {
	switch {
	case a.Unknown != b.Unknown || a.Unknown != driver.Ref{}:
		return a.Unknown == b.Unknown
	case a.Need == driver.ForGrant || b.Need == driver.ForGrant:
		return a.Need == b.Need
	}
	sameResource := a.Missing[0].APIGroups[0] == b.Missing[0].APIGroups[0] && a.Missing[0].Resources[0] == b.Missing[0].Resources[0]
	return sameResource && (a.Need == driver.ForEvent) == (b.Need == driver.ForEvent)
}

var needs = map[driver.Need]string{
	driver.ForCache:          ". Its cache needs that, so the manager never starts",
	driver.ForLeaderElection: ". The leader election needs that, so no controller starts",
	driver.ForEvent:          ", so its events are lost",
}

// observeDenials reports each cause once, with all the rules that it takes.
func (r *run) observeDenials() {
	r.takeDenials()
	for _, d := range r.denials {
		var wanted, rules []string
		missing := rbac.ByResource(d.Missing...)
		for _, rule := range missing {
			wanted, rules = append(wanted, rule.String()), append(rules, rule.YAML())
		}
		what := strings.Join(wanted, "; ")
		o := finding.Observation{
			ID: finding.Forbidden, Value: what, Cause: finding.Cause{Key: fmt.Sprint(what, d.Need), Against: missing[0].Target()}, Harm: finding.Harm{TargetKind: what},
			Place:   finding.Place{Object: d.Account.String(), Source: r.roleOf(d.Account), Phase: finding.PhaseAfter, Action: d.action},
			Problem: fmt.Sprintf("Its roles do not let the operator %s %s%s", what, rbac.Where(d.Namespace), needs[d.Need]),
			Remedy:  finding.ForMissingPermission.With(d.Account, rules[0]),
		}
		if d.Need == driver.ForGrant {
			o.Problem = fmt.Sprintf("The write of %s is refused, since it grants what the operator may not do itself: %s", d.Role, what)
			o.Remedy = finding.ForEscalation.With(d.Account, strings.Join(rules, ", "))
		}
		// A release that gets by without a permission can be recorded, and the fixture then says so.
		getsBy := d.Need == driver.ForEvent || (r.isStoring && d.Need <= driver.ForGrant && len(r.symptoms) == 0)
		if o.Certainty = finding.CertainIf(!getsBy); d.Unknown != (driver.Ref{}) {
			o.ID, o.Unjudged, o.Remedy = finding.Unchecked, true, finding.ForUnknownRole
			o.Problem = fmt.Sprintf("The release does not ship %s, on which it depends whether the operator may %s", d.Unknown, quoting.Shipped(what))
		}
		r.observe(o)
	}
}

// roleOf returns where a rule is most likely to go: the account's largest role.
func (r *run) roleOf(account driver.Ref) (source manifest.Source) {
	if r.guard == nil {
		return source
	}
	most := -1
	for _, g := range r.guard.Policy.Grants(account) {
		if role := r.Release.Bundle.Get(g.Role); role != nil && len(g.Rules) > most {
			source, most = role.Document.Source, len(g.Rules)
		}
	}
	return source
}
