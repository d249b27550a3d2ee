package semver_test

import (
	"errors"
	"fmt"
	"slices"

	"github.com/kubeskew/skew/semver"
)

func ExampleCompare() {
	fmt.Println(semver.Compare("3.10", "v3.9.1"))
	_, err := semver.Compare("", "3.0.0")
	fmt.Println(errors.Is(err, semver.ErrUnset))
	// Output:
	// 1 <nil>
	// true
}

func ExampleAtLeast() {
	fmt.Println(semver.AtLeast("v1.29.0-gke.100", "1.29.0")) // A vendor's build.
	fmt.Println(semver.AtLeast("v1.29.0-rc.1", "1.29.0"))    // A pre-release.
	fmt.Println(semver.AtLeast("v1.29.0-rc.1", "1.29"))      // The whole line.
	// Output:
	// true <nil>
	// false <nil>
	// true <nil>
}

func ExampleVersion_Compare() {
	versions := []semver.Version{semver.MustParse("3.10"), semver.MustParse("v3.9"), semver.MustParse("3.10.rc1")}
	slices.SortFunc(versions, semver.Version.Compare)
	fmt.Println(versions)
	// Output: [v3.9 3.10.rc1 3.10]
}

func ExampleFeature() {
	templates := semver.Feature{Name: "a pod template", Floor: semver.MustParse("3.0.0")}

	fmt.Println(templates.Check(""))         // On the server.
	fmt.Println(templates.Declare("", true)) // In a client that uses the feature.
	// Output:
	// a pod template needs version 3.0.0 or later: version is not declared
	// 3.0.0
}

func ExampleParseRange() {
	supported, err := semver.ParseRange(">=1.29 <1.33 || 1.27")
	if err != nil {
		panic(err)
	}
	fmt.Println(supported.Contains("v1.32.4-eks-1a2b"))
	fmt.Println(supported.Contains("v1.33.0-rc.1"))
	// Output:
	// true <nil>
	// false <nil>
}

func ExampleFromImage() {
	fmt.Println(semver.FromImage("reg.test:5000/spark:3.5.1-java17"))
	// Output: 3.5.1-java17 <nil>
}

func ExampleFromServer() {
	fmt.Println(semver.FromServer("1", "29+", "v1.29.3-eks-abc1234"))
	// Output: v1.29.3-eks-abc1234 <nil>
}

func ExamplePolicy() {
	agents := semver.Policy{Component: "the agent", Peer: "the operator", Older: 2}
	fmt.Println(agents.Check("0.9.1", "0.8.0"))
	fmt.Println(semver.KubectlPolicy().Check("1.21", "1.29"))
	// Output:
	// the agent 0.9.1: version is too new for the operator 0.8.0; upgrade the operator to 0.9 or later
	// kubectl 1.21: version is too old for kube-apiserver 1.29; upgrade kubectl to 1.28 or later
}
