package hook_test

import (
	"testing"

	utilnet "k8s.io/apimachinery/pkg/util/net"

	"github.com/kubeskew/skew/internal/admission/hook"
)

func TestOneLineMakesAWarningThatIsPassedOn(t *testing.T) {
	for r := range rune(0x100) {
		if _, err := utilnet.NewWarningHeader(299, "", hook.OneLine("a"+string(r)+"b")); err != nil {
			t.Errorf("%U: %v", r, err)
		}
	}
}
