package semver_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/kubeskew/skew/golden"
	"github.com/kubeskew/skew/semver"
)

// Each case lists several inputs, and its result has one line for each.
func each[In any](answer func(In) string) func(golden.Case) (any, error) {
	return golden.Typed(func(inputs []In) (lines []string, _ error) {
		for _, in := range inputs {
			lines = append(lines, answer(in))
		}
		return lines, nil
	})
}

// line spells an answer, or the error with the sentinels that it wraps.
func line(question string, answer any, err error) string {
	if err == nil {
		return fmt.Sprintf("%s => %v", question, answer)
	}
	var wraps []string
	for name, sentinel := range map[string]error{
		"ErrUnset": semver.ErrUnset, "ErrInvalid": semver.ErrInvalid, "ErrTooOld": semver.ErrTooOld, "ErrTooNew": semver.ErrTooNew,
	} {
		if errors.Is(err, sentinel) {
			wraps = append(wraps, name)
		}
	}
	return fmt.Sprintf("%s => %s (%v)", question, strings.Join(wraps, ", "), err)
}

func TestCompareGolden(t *testing.T) {
	golden.Run(t, "testdata/compare", each(func(in [2]string) string {
		c, err := semver.Compare(in[0], in[1])
		return line(fmt.Sprintf("Compare(%q, %q)", in[0], in[1]), c, err)
	}))
}

func TestAtLeastGolden(t *testing.T) {
	golden.Run(t, "testdata/atleast", each(func(in [2]string) string {
		ok, err := semver.AtLeast(in[0], in[1])
		return line(fmt.Sprintf("AtLeast(%q, %q)", in[0], in[1]), ok, err)
	}))
}

func TestDecodeGolden(t *testing.T) {
	golden.Run(t, "testdata/decode", func(c golden.Case) (any, error) {
		var config map[string]semver.Version
		err := json.Unmarshal(c.Before, &config)
		return config, err
	})
}

func TestFeatureGolden(t *testing.T) {
	type input struct {
		Name     string         `json:"name"`
		Floor    semver.Version `json:"floor"`
		Removed  semver.Version `json:"removed"`
		Declared []string       `json:"declared"`
	}
	golden.Run(t, "testdata/feature", golden.Typed(func(in input) (map[string][]string, error) {
		f, out := semver.Feature{Name: in.Name, Floor: in.Floor, Removed: in.Removed}, map[string][]string{}
		for _, v := range in.Declared {
			question := fmt.Sprintf("version %q", v)
			out["check"] = append(out["check"], line(question, "ok", f.Check(v)))
			out["declare"] = append(out["declare"], line(question, fmt.Sprintf("%q if used, %q if not", f.Declare(v, true), f.Declare(v, false)), nil))
		}
		return out, nil
	}))
}

func TestRangeGolden(t *testing.T) {
	golden.Run(t, "testdata/range", each(func(in [2]string) string {
		var ok bool
		r, err := semver.ParseRange(in[0])
		if err == nil {
			ok, err = r.Contains(in[1])
		}
		return line(fmt.Sprintf("%s in %q", in[1], in[0]), ok, err)
	}))
}

func TestFromImageGolden(t *testing.T) {
	golden.Run(t, "testdata/image", each(func(reference string) string {
		v, err := semver.FromImage(reference)
		return line(fmt.Sprintf("FromImage(%q)", reference), v, err)
	}))
}

func TestFromServerGolden(t *testing.T) {
	golden.Run(t, "testdata/server", each(func(in [3]string) string {
		v, err := semver.FromServer(in[0], in[1], in[2])
		return line(fmt.Sprintf("FromServer(%q, %q, %q)", in[0], in[1], in[2]), v, err)
	}))
}

func TestFromEmulatingServerGolden(t *testing.T) {
	golden.Run(t, "testdata/emulating", each(func(in [5]string) string {
		v, err := semver.FromEmulatingServer(in[0], in[1], in[2], in[3], in[4])
		return line(fmt.Sprintf("%q", in), v, err)
	}))
}

func TestPolicyGolden(t *testing.T) {
	type input struct {
		Kubernetes string        `json:"kubernetes"`
		Own        semver.Policy `json:"own"`
		Versions   [][2]string   `json:"versions"`
	}
	golden.Run(t, "testdata/policy", golden.Typed(func(in input) (lines []string, _ error) {
		p, ok := policies[in.Kubernetes]
		if !ok {
			p = in.Own
		}
		for _, v := range in.Versions {
			lines = append(lines, line(v[0]+" with "+v[1], "ok", p.Check(v[0], v[1])))
		}
		return lines, nil
	}))
}
