package semver

import (
	"cmp"
	"fmt"
)

// AtLeast reports whether the release have includes what came with floor. It
// can disagree with [Compare]:
//
//   - Only a true pre-release comes before its release: one whose suffix starts
//     with alpha, beta, rc, preview, snapshot, dev or a like word, in any case.
//     The suffix -0 is the lowest of them, so a floor with it admits them all.
//   - Any other suffix (-gke.100, -eks-1a2b, +k3s1) marks a vendor's build of
//     that release, which has all that the release has.
//   - A floor with no patch number and no suffix (1.30) means the whole line,
//     pre-releases included.
//   - Where the numbers are equal and the floor has a suffix too, digits in the
//     two suffixes compare as numbers: rc10 is at least rc9, and +k3s1 is not at
//     least +k3s2. A plain release is not at least a vendor's build of it.
//
// The error wraps [ErrUnset] or [ErrInvalid].
func AtLeast(have, floor string) (bool, error) {
	var p, bound parts
	if err := p.parse(have); err != nil {
		return false, err
	}
	if err := bound.parse(floor); err != nil {
		return false, fmt.Errorf("floor: %w", err)
	}
	return p.locate(&bound) >= 0, nil
}

// locate says whether p is below (-1), among (0) or above (+1) the versions that
// bound stands for: a line, a release with its vendor builds, or one build.
func (p *parts) locate(bound *parts) int {
	if bound.tail == "" && bound.written < len(bound.numbers) {
		return p.compareNumbers(bound, bound.written)
	}
	if c := p.compareNumbers(bound, len(p.numbers)); c != 0 || p.tail == bound.tail {
		return c
	}
	if n := sharedIdentifiers(p.tail, bound.tail); n > 0 {
		// The first identifier is among them, so the stages are the same.
		return compareNaturally(p.tail[n:], bound.tail[n:])
	}
	stage := p.stage()
	if c := cmp.Compare(stage, bound.stage()); c != 0 || bound.tail == "" {
		return c
	}
	if stage == released {
		return compareNaturally(p.tail, bound.tail)
	}
	// The first words mean the same, even if one is "b" and the other "beta".
	_, x := cutRun(p.tail)
	_, y := cutRun(bound.tail)
	return compareNaturally(x, y)
}

// A stage is how near a version is to its release.
type stage int

const (
	lowest stage = iota // SemVer sorts nothing before -0
	development
	alpha
	beta
	preview
	candidate
	released
)

// stage reads the first word of the suffix. A later one describes a vendor's
// build (3.5.0-amzn-0-SNAPSHOT), or is part of a hash.
func (p *parts) stage() stage {
	if p.suffix == "" {
		return released
	}
	if p.suffix == "-0" {
		return lowest
	}
	rest := identifiers(p.suffix)
	var word [len("experimental")]byte
	n := skipLetters(rest, 0)
	if n == 0 || n > len(word) {
		return released
	}
	for i := range n {
		word[i] = lower(rest[i])
	}
	// The shortest words also begin hashes and build numbers (-ea41f0c, -b10),
	// so they count only where their own traditions put them.
	end := skipDigits(rest, n)
	alone := end == len(rest) || !isLetter(rest[end])
	numbered := alone && end > n
	attached := numbered && isLetter(p.suffix[0])

	switch string(word[:n]) {
	case "dev", "devel", "development", "snapshot", "nightly", "canary", "next", "unstable", "experimental":
		return development
	case "alpha":
		return alpha
	case "beta":
		return beta
	case "pre", "prerelease", "preview", "milestone":
		return preview
	case "rc":
		return candidate
	case "ea":
		return alpha.only(alone)
	case "a":
		return alpha.only(attached)
	case "b":
		return beta.only(attached)
	case "m":
		return preview.only(numbered)
	case "cr":
		return candidate.only(numbered)
	}
	return released
}

// only returns s if the condition holds, and otherwise released.
func (s stage) only(condition bool) stage {
	if condition {
		return s
	}
	return released
}
