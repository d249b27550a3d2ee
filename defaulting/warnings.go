package defaulting

import (
	"context"
	"slices"

	"github.com/kubeskew/skew/internal/admission/hook"
	"github.com/kubeskew/skew/internal/jsontree"
)

// maxWarnings keeps an answer short. The API server passes on 4 KB of warnings.
const maxWarnings = 32

// warnings are for the client. Each is one line, and is said once.
type warnings []string

func (w *warnings) add(text string) {
	switch text = hook.OneLine(text); {
	case slices.Contains(*w, text):
	case len(*w) < maxWarnings:
		*w = append(*w, text)
	case len(*w) == maxWarnings:
		*w = append(*w, "further warnings are left out")
	}
}

func (u *update) warnAbout(n *node, text string) {
	if len(u.warnings) <= maxWarnings {
		u.warnings.add(n.path(u.layout).String() + " " + text)
	}
}

// warnOfStaleValues tells the client wherever the result may differ from the
// plain defaulter's for another reason than an upgrade.
//
// A manifest that is sent to an object which nobody has edited is the one case
// that leaves no doubt. If a default differs there, it is generated or a release
// has changed it, and to keep it is what the ratchet is for.
func (u *update) warnOfStaleValues(ctx context.Context) {
	generation, _ := u.stored.Get("metadata").Get("generation").Int()
	inDoubt := generation > 1 || !u.sender.sendsManifest

	u.warnOfCarried(ctx, inDoubt)
	if inDoubt {
		u.warnOfWithheld(ctx)
	}
	for _, list := range u.plan.lists() {
		changed := list.edited || slices.ContainsFunc(list.children, isDropped)
		if (inDoubt || changed) && misplacesInjectedItem(list, u.layout) {
			u.warnAbout(list, "keeps its stored order, which is not today's default; list every item to change it")
		}
	}
}

func (u *update) warnOfCarried(ctx context.Context, inDoubt bool) {
	stale := u.plan.where(func(n *node) bool { return n.action == carry && n.stale() })
	// The client may have meant to remove the value, or to renew it.
	mayIgnoreEdit := func(n *node) bool { return n.origin != fromDefault || n.moved || !u.sender.sendsManifest }

	// Otherwise it may derive from a field that an earlier update changed, unless
	// it is generated.
	var again rerunResult
	if inDoubt && slices.ContainsFunc(stale, func(n *node) bool { return !mayIgnoreEdit(n) }) {
		again, _ = u.rerun(ctx, u.plan.asRequested()) // a failure is a warning of its own
	}
	for _, n := range stale {
		if mayIgnoreEdit(n) || (inDoubt && again.agrees(n)) {
			u.warnAbout(n, "keeps its stored value, which is not today's default; set it to change it")
		}
	}
}

// warnOfWithheld names the defaults that are withheld only because others are
// carried. Default would not add them to the result, so an earlier update may
// have removed them, and they need not be new in this release.
func (u *update) warnOfWithheld(ctx context.Context) {
	withheld := u.plan.where(isWithheld)
	if len(withheld) == 0 || !u.plan.root.anyLeaf((*node).carried) {
		return
	}
	onResult, _ := u.rerun(ctx, u.layout) // a failure is a warning of its own
	for _, n := range withheld {
		if n.shape.Equivalent(onResult.at(n), n.request) {
			u.warnAbout(n, "stays as stored, without today's default; set it to change it")
		}
	}
}

// misplacesInjectedItem reports whether the result has an injected item somewhere
// else than Default puts it.
func misplacesInjectedItem(list *node, result variant) bool {
	inOutput := slices.Repeat(jsontree.Pairs{-1}, result[list.id].value.Len())
	injected := 0
	for _, n := range list.children {
		index := result[n.id].index
		if index < 0 {
			continue
		}
		inOutput[index] = n.item.output
		if n.item.request < 0 {
			injected++
		}
	}
	return injected > 0 && !inOutput.InOrder()
}
