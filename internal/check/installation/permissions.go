package installation

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	rbacv1 "k8s.io/api/rbac/v1"

	"github.com/kubeskew/skew/internal/check/finding"
	"github.com/kubeskew/skew/internal/release"
	"github.com/kubeskew/skew/internal/release/rbac"
)

// This file compares what the roles of two releases allow. It goes by the rules that each service
// account ends up with, so a role may be renamed, split or aggregated freely.

// side is the roles of one release.
type side struct {
	*rbac.Policy
	bundle   release.Bundle
	accounts []release.ID
}

func newSide(bundle, operator release.Bundle) (side, error) {
	policy, err := rbac.New(bundle)
	return side{policy, bundle, rbac.Accounts(operator)}, err
}

// counterparts returns who stands in s for a holder of the other side: the account of the workload
// with the same name, or else the same holder, or else the accounts that only s has.
func (s side) counterparts(holder release.ID, other side) []release.ID {
	if !slices.Contains(other.accounts, holder) {
		return []release.ID{holder}
	}
	var found []release.ID
	for _, w := range other.bundle.Workloads() {
		if namesake := s.bundle.Get(w.ID); namesake != nil && rbac.AccountOf(w) == holder {
			found = append(found, rbac.AccountOf(namesake))
		}
	}
	switch {
	case found != nil:
		return found
	case slices.Contains(s.accounts, holder):
		return []release.ID{holder}
	}
	return s.onlyAccounts(other)
}

// onlyAccounts returns those that the other side lacks.
func (s side) onlyAccounts(other side) []release.ID {
	return slices.DeleteFunc(slices.Clone(s.accounts), func(a release.ID) bool { return slices.Contains(other.accounts, a) })
}

// lacks returns the rules of another holder's grant that none of some holders has.
func (s side) lacks(holders []release.ID, g rbac.Grant, of release.ID) []rbac.Rule {
	missing := g.Rules
	for _, holder := range holders {
		namespace := g.Binding.Namespace
		if namespace != "" && namespace == of.Namespace { // The operator may have moved.
			namespace = holder.Namespace
		}
		missing = s.Holds(holder, namespace, missing...).Missing
	}
	return rbac.ByResource(missing...)
}

func (s side) grantsOf(holders []release.ID) (grants []rbac.Grant) {
	for _, holder := range holders {
		grants = append(grants, s.Grants(holder)...)
	}
	return grants
}

func (o *observer) checkPermissions() (Result, error) {
	before, beforeErr := newSide(o.Before, o.Before)
	after, afterErr := newSide(o.After, o.To.Bundle)
	// A hook's roles last only a moment, which is long enough for a reviewer to care.
	shipped, shippedErr := newSide(o.From.Bundle, o.Before)
	granted, grantedErr := newSide(slices.Concat(o.applied(), o.After), o.To.Bundle)
	if err := cmp.Or(beforeErr, afterErr, shippedErr, grantedErr); err != nil || len(before.grantsOf(before.accounts)) == 0 || len(after.accounts) == 0 {
		return Result{}, err
	}
	for _, account := range before.accounts {
		if heirs := after.counterparts(account, before); len(heirs) > 0 {
			for _, g := range before.Grants(account) {
				o.checkGrant(account, g, before, after, heirs)
			}
		}
	}
	granted.bundle = o.After
	return Result{ComparedRoles: true, NewPermissions: gains(shipped, granted)}, nil
}

// checkGrant reports what the heirs of an account lack of one of its roles.
func (o *observer) checkGrant(account release.ID, g rbac.Grant, before, after side, heirs []release.ID) {
	lost, now := after.lacks(heirs, g, account), after.grantsOf(heirs)
	isHeld := slices.ContainsFunc(now, func(n rbac.Grant) bool {
		return n.Role == g.Role && n.IsUnknown == g.IsUnknown && (n.IsUnknown || len(n.Rules) > 0)
	})
	// A role that the account did not hold before may be this one under another name.
	hasSuccessor := slices.ContainsFunc(now, func(n rbac.Grant) bool {
		isNew := n.Role != g.Role && !slices.ContainsFunc(before.Grants(account), func(old rbac.Grant) bool { return old.Role == n.Role })
		return isNew && (n.IsUnknown || rbac.Overlap(n.Rules, g.Rules))
	})
	about := cmp.Or(o.After.Get(g.Role), o.To.Bundle.Get(g.Role), o.Before.Get(g.Role), o.Before.Get(g.Binding))
	if !isHeld && !hasSuccessor && (len(lost) > 0 || g.IsUnknown) {
		o.isExplained[g.Role], o.isExplained[g.Binding] = true, true
		// The work may have moved to a new account.
		isMissed := slices.ContainsFunc(after.lacks(append(after.onlyAccounts(before), heirs...), g, account), o.isStillOfUse)
		o.add(about, finding.Observation{
			ID: finding.PermissionLost, Certainty: finding.CertainIf(isMissed), Remedy: finding.ForLostRole,
			Problem: fmt.Sprintf("%s no longer holds %s%s%s", heirs[0], g.Role, o.whyGone(g), summarize(lost)),
		})
		return
	}
	for _, rule := range lost {
		o.add(about, finding.Observation{
			ID: finding.PermissionLost, Cause: finding.Cause{Against: rule.Target()}, Value: rule.String(), Remedy: finding.ForLostPermission.With(rule.YAML()),
			Problem: fmt.Sprintf("%s may no longer %s %s", heirs[0], rule, rbac.Where(g.Binding.Namespace)),
		})
	}
}

func (o *observer) whyGone(g rbac.Grant) string {
	for _, id := range []release.ID{g.Role, g.Binding} {
		switch next := o.To.Bundle.Get(id); {
		case id == g.Role && o.After.Get(id) != nil && o.After.Get(id).Value.Get("rules").Len() == 0 && o.After.Get(g.Binding) != nil:
			return " in effect, since that has no rules"
		case o.After.Get(id) != nil || o.Before.Get(id) == nil:
		case next != nil:
			return fmt.Sprintf(", since helm upgrade deletes %s, which is now a hook or under crds/", id)
		default:
			return fmt.Sprintf(", since the new release lacks %s", id)
		}
	}
	return ""
}

// isStillOfUse is false for what commonly goes with a whole role: the reviews of a metrics proxy,
// PodSecurityPolicies, and a kind that the release drops.
func (o *observer) isStillOfUse(rule rbac.Rule) bool {
	resource, _, _ := strings.Cut(rule.Target(), "/")
	isDropped := o.From.CRD(resource) != nil && o.To.CRD(resource) == nil
	return !isDropped && !strings.Contains(resource, "reviews.auth") && !strings.HasPrefix(resource, "podsecuritypolicies") && len(rule.NonResourceURLs) == 0
}

func summarize(lost []rbac.Rule) string {
	const maxNamed = 3
	var named []string
	for _, rule := range lost[:min(len(lost), maxNamed)] {
		named = append(named, rule.String())
	}
	switch more := len(lost) - maxNamed; {
	case len(lost) == 0:
		return ""
	case more > 0:
		named = append(named, "and "+finding.Count(more, "more resource"))
	}
	return ". It may no longer " + strings.Join(named, "; ")
}

func gains(before, after side) (lines []string) {
	for _, holder := range after.Subjects() {
		forebears := before.counterparts(holder, after)
		byNamespace := map[string][]rbacv1.PolicyRule{}
		for _, g := range after.Grants(holder) {
			isNew := !slices.ContainsFunc(before.grantsOf(forebears), func(old rbac.Grant) bool { return old.Role == g.Role })
			if g.IsUnknown && isNew {
				lines = append(lines, fmt.Sprintf("%s holds %s %s", holder, g.Role, rbac.Where(g.Binding.Namespace)))
			}
			for _, rule := range before.lacks(forebears, g, holder) {
				byNamespace[g.Binding.Namespace] = append(byNamespace[g.Binding.Namespace], rule.PolicyRule)
			}
		}
		for _, namespace := range slices.Sorted(maps.Keys(byNamespace)) {
			for _, rule := range rbac.ByResource(byNamespace[namespace]...) {
				lines = append(lines, fmt.Sprintf("%s may %s %s", holder, rule, rbac.Where(namespace)))
			}
		}
	}
	return lines
}
