package main

import (
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestTheREADMEShowsARealReport(t *testing.T) {
	t.Chdir("../..")
	if _, err := os.Stat("examples"); err != nil {
		t.Skip("not a checkout")
	}
	page, _ := os.ReadFile("README.md")
	block := regexp.MustCompile("(?s)```console\n\\$ skew ([^\n]*)\n(.*?)```").FindStringSubmatch(string(page))
	if block == nil {
		t.Fatal("it has no console block")
	}
	if diff := cmp.Diff(block[2], skew("", strings.Fields(block[1])...).Stdout); diff != "" {
		t.Errorf("(-README +got):\n%s", diff)
	}
	// make demo goes on like this.
	if got := skew("", append(strings.Fields(block[1]), "--accepted", "examples/demo/next.accepted")...); got.Status != 0 || got.Stderr != "" {
		t.Errorf("with the accepted changes: %+v", got)
	}
}
