package semver

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"
)

// A Policy limits how many minor versions a component may be from the peer that
// it talks to. Patch numbers and suffixes do not count, and major versions must
// be equal. Write your own, or take one of Kubernetes' from the functions below.
type Policy struct {
	// Component and Peer are what errors call the two sides.
	Component, Peer string
	// Older and Newer are how many minor versions the component may be behind
	// and ahead of the peer. A negative number counts as 0.
	Older, Newer int

	// node marks a Kubernetes node component, whose limits are at most
	// narrowLimit if it is older than 1.widened.
	node bool
}

const (
	widened     = 25
	narrowLimit = 2
	apiServer   = "kube-apiserver"
)

// KubectlPolicy lets kubectl be one minor version from the API server.
func KubectlPolicy() Policy {
	return Policy{Component: "kubectl", Peer: apiServer, Older: 1, Newer: 1}
}

// KubeletPolicy lets a kubelet be three minor versions behind the API server,
// or two if it is older than 1.25, and never ahead.
func KubeletPolicy() Policy {
	return Policy{Component: "kubelet", Peer: apiServer, Older: 3, node: true}
}

// KubeProxyPolicy is [KubeletPolicy] for kube-proxy.
func KubeProxyPolicy() Policy {
	return Policy{Component: "kube-proxy", Peer: apiServer, Older: 3, node: true}
}

// KubeProxyKubeletPolicy lets kube-proxy be three minor versions from the kubelet
// on its node, or two if it is older than 1.25.
func KubeProxyKubeletPolicy() Policy {
	return Policy{Component: "kube-proxy", Peer: "kubelet", Older: 3, Newer: 3, node: true}
}

// ControlPlanePolicy lets a controller manager or scheduler be one minor version
// behind the API server, and never ahead.
func ControlPlanePolicy() Policy {
	return Policy{Component: "the control-plane component", Peer: apiServer, Older: 1}
}

// APIServerPolicy lets two API servers of one cluster be one minor version apart.
func APIServerPolicy() Policy {
	return Policy{Component: apiServer, Peer: "the other " + apiServer, Older: 1, Newer: 1}
}

// Check returns nil if the two versions may work together. Otherwise the error
// says which side to upgrade, and to what. It wraps [ErrTooOld] if that side is
// the component and [ErrTooNew] if it is the peer, or else [ErrUnset] or
// [ErrInvalid]. Where a component can reach several peers, check each.
func (p Policy) Check(component, peer string) error {
	c, err := newSide(cmp.Or(p.Component, "the component"), component)
	if err != nil {
		return err
	}
	ref, err := newSide(cmp.Or(p.Peer, "its peer"), peer)
	if err != nil {
		return err
	}
	older, newer := max(p.Older, 0), max(p.Newer, 0)
	// lowest is the first minor version of the component that is new enough.
	lowest := ref.minor - older
	if p.node && ref.major == 1 {
		lowest = max(lowest, min(ref.minor-narrowLimit, widened))
		if c.minor < widened {
			newer = min(newer, narrowLimit)
		}
	}

	refuse := func(verdict error, upgrade string, major, minor int) error {
		return fmt.Errorf("%s: %w for %s; upgrade %s to %d.%d or later", c, verdict, ref, upgrade, major, max(minor, 0))
	}
	switch {
	case c.major < ref.major || c.major == ref.major && c.minor < lowest:
		return refuse(ErrTooOld, c.name, ref.major, lowest)
	case c.major > ref.major || c.minor-ref.minor > newer:
		return refuse(ErrTooNew, ref.name, c.major, c.minor-newer)
	}
	return nil
}

// A side is one of the two parties to a policy.
type side struct {
	name, version string
	major, minor  int
}

func newSide(name, version string) (side, error) {
	var p parts
	if err := p.parse(version); err != nil {
		return side{}, fmt.Errorf("%s: %w", name, err)
	}
	version = strings.TrimSpace(version)
	major, majorErr := strconv.Atoi("0" + p.numbers[0])
	minor, minorErr := strconv.Atoi("0" + p.numbers[1])
	if majorErr != nil || minorErr != nil {
		return side{}, fmt.Errorf("%s: %w", name, invalid(version, "a number is too large to count from"))
	}
	return side{name, version, major, minor}, nil
}

func (s side) String() string { return fmt.Sprintf("%s %.80s", s.name, s.version) }
