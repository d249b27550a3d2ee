package bench_test

import (
	"fmt"
	"testing"

	xmod "golang.org/x/mod/semver"

	"github.com/kubeskew/skew/semver"
)

func BenchmarkSemver(b *testing.B) {
	for _, in := range []struct{ name, a, b string }{
		{"release", "v1.29.3", "v1.30.0"},
		{"prerelease", "v1.30.0-rc.2", "v1.30.0-rc.10"},
		{"vendor", "v1.29.0-gke.100", "v1.29.0"},
	} {
		for _, f := range []struct {
			name string
			call func() int
		}{
			{"Compare", func() int { return must(semver.Compare(in.a, in.b)) }},
			{"AtLeast", func() int { must(semver.AtLeast(in.a, in.b)); return 0 }},
		} {
			for i, call := range []func() int{func() int { return xmod.Compare(in.a, in.b) }, f.call} {
				b.Run(fmt.Sprintf("func=%s/input=%s/impl=%s", f.name, in.name, impls[i]), func(b *testing.B) {
					b.ReportAllocs()
					for b.Loop() {
						call()
					}
				})
			}
		}
	}
}
