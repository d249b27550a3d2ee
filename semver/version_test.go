package semver_test

import (
	"encoding/json"
	"errors"
	"testing"

	"sigs.k8s.io/yaml"

	"github.com/kubeskew/skew/semver"
)

func TestVersionRoundTrip(t *testing.T) {
	versions := []semver.Version{{}}
	for _, row := range byPrecedence {
		for _, text := range row {
			versions = append(versions, semver.MustParse(text))
		}
	}
	for _, v := range versions {
		fromJSON, fromText := semver.MustParse("7"), semver.MustParse("7")
		data, jsonErr := json.Marshal(v)
		text, textErr := v.MarshalText()
		if err := errors.Join(jsonErr, textErr, json.Unmarshal(data, &fromJSON), fromText.UnmarshalText(text)); err != nil {
			t.Fatal(err)
		}
		if fromJSON != v || fromText != v {
			t.Errorf("%q came back as %q from JSON and %q from text", v, fromJSON, fromText)
		}
	}
}

func TestVersionKeepsItsValueUnlessDecoded(t *testing.T) {
	for text, want := range map[string]error{"null": nil, "4.20": semver.ErrInvalid, "3": semver.ErrInvalid, "true": semver.ErrInvalid, `"latest"`: semver.ErrInvalid} {
		v := semver.MustParse("7")
		if err := json.Unmarshal([]byte(text), &v); !errors.Is(err, want) || v.String() != "7" {
			t.Errorf("JSON %s: got %q, %v; want 7, %v", text, v, err, want)
		}
	}
	// This decoder turns a number into a string if the field is one.
	var config struct{ Version semver.Version }
	if err := yaml.Unmarshal([]byte("version: 4.20"), &config); !errors.Is(err, semver.ErrInvalid) {
		t.Errorf("YAML 4.20: got %q, %v; want it refused", config.Version, err)
	}
}

func TestVersionOrder(t *testing.T) {
	var unset semver.Version
	v := semver.MustParse("v1.2")
	if unset.Compare(v) != +1 || v.Compare(unset) != -1 || !unset.Equal(semver.Version{}) {
		t.Error("an unset version must sort last, and equal only itself")
	}
	if w := semver.MustParse("1.2.0"); !v.Equal(w) || v == w || v.Equal(semver.MustParse("1.2.1")) {
		t.Error("Equal must compare meanings, and == spellings")
	}
}

func TestMustParsePanics(t *testing.T) {
	defer func() {
		if err, _ := recover().(error); !errors.Is(err, semver.ErrInvalid) {
			t.Errorf("recovered %v, want ErrInvalid", err)
		}
	}()
	semver.MustParse("latest")
}
