package semver

import (
	"fmt"
	"strings"
)

// FromServer returns a Kubernetes API server's version from the Major, Minor
// and GitVersion that discovery reports.
//
// That is gitVersion, the only one with a patch number, unless it is blank,
// invalid, the v0.0.0 of an unstamped build, or of another line than major and
// minor name. Then it is major.minor, without the "+" that vendors add to minor.
//
// A server may emulate an older version. [FromEmulatingServer] gives that one.
//
// If neither gives a version, the error wraps [ErrUnset] or [ErrInvalid].
func FromServer(major, minor, gitVersion string) (Version, error) {
	line, lineErr := parseLine(major, minor)
	git, gitErr := Parse(gitVersion)
	if strings.HasPrefix(strings.TrimSpace(gitVersion), "v0.0.0") {
		gitErr = ErrUnset
	}
	switch {
	case gitErr == nil && (lineErr != nil || git.parts().locate(line.parts()) == 0):
		return git, nil
	case lineErr == nil:
		return line, nil
	case strings.TrimSpace(major+minor) == "":
		return Version{}, fmt.Errorf("server with git version %.80q: %w", gitVersion, gitErr)
	}
	return Version{}, lineErr
}

// FromEmulatingServer is [FromServer] with the EmulationMajor and EmulationMinor
// that discovery reports too. It returns the version whose APIs and features the
// server has: 1.32 for a 1.34 server that runs with --emulated-version=1.32. Use
// it to gate a feature. Both are blank on a server that does not report them.
func FromEmulatingServer(major, minor, gitVersion, emulationMajor, emulationMinor string) (Version, error) {
	binary, err := FromServer(major, minor, gitVersion)
	if strings.TrimSpace(emulationMajor+emulationMinor) == "" {
		return binary, err
	}
	emulated, emulatedErr := parseLine(emulationMajor, emulationMinor)
	switch {
	case emulatedErr != nil:
		return Version{}, fmt.Errorf("emulated %w", emulatedErr)
	case err == nil && binary.parts().locate(emulated.parts()) == 0:
		return binary, nil // it has the patch number
	default:
		return emulated, nil
	}
}

func parseLine(major, minor string) (Version, error) {
	x, y := strings.TrimSpace(major), strings.TrimSuffix(strings.TrimSpace(minor), "+")
	if x == "" || y == "" || skipDigits(x+y, 0) < len(x+y) {
		return Version{}, fmt.Errorf("server with major %.20q and minor %.20q: %w: both must be numbers", major, minor, ErrInvalid)
	}
	return Parse(x + "." + y)
}
