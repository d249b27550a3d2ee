package defaulting_test

import "github.com/kubeskew/skew/internal/testing/ratchettest"

type (
	Widget     = ratchettest.Widget
	WidgetSpec = ratchettest.WidgetSpec
	Network    = ratchettest.Network
	Rollout    = ratchettest.Rollout
	Item       = ratchettest.Item
)

var defaults = ratchettest.Defaults
