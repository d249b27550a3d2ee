package semver_test

import (
	"errors"
	"fmt"
	"regexp"
	"testing"

	"github.com/kubeskew/skew/semver"
)

var policies = map[string]semver.Policy{
	"kubectl":            semver.KubectlPolicy(),
	"kubelet":            semver.KubeletPolicy(),
	"kube-proxy":         semver.KubeProxyPolicy(),
	"kube-proxy-kubelet": semver.KubeProxyKubeletPolicy(),
	"control-plane":      semver.ControlPlanePolicy(),
	"api-server":         semver.APIServerPolicy(),
}

// The upgrade that an error asks for must be enough, and the least that is.
func TestPolicyAdvice(t *testing.T) {
	advice := regexp.MustCompile(`to 1\.(\d+) or later$`)
	for name, p := range policies {
		check := func(c, peer int) error { return p.Check(fmt.Sprint("1.", c), fmt.Sprint("1.", peer)) }
		for i := range 15 * 15 {
			c, peer := 18+i/15, 18+i%15
			err := check(c, peer)
			if err == nil {
				continue
			}
			var minor int
			if _, err := fmt.Sscan(advice.FindStringSubmatch(err.Error())[1], &minor); err != nil {
				t.Fatal(err)
			}
			enough, less := check(minor, peer), check(minor-1, peer)
			if errors.Is(err, semver.ErrTooNew) {
				enough, less = check(c, minor), check(c, minor-1)
			}
			if enough != nil || less == nil {
				t.Errorf("%s: after %q: got %v, and one version earlier %v", name, err, enough, less)
			}
		}
	}
}
