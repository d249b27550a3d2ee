package semver

import (
	"fmt"
	"regexp"
	"strings"
)

// The grammar of an image reference, from the OCI distribution specification.
var (
	imageRegistry  = regexp.MustCompile(`^([[:alnum:]]+([.-]+[[:alnum:]]+)*|\[[[:xdigit:]:]+\])(:\d+)?$`)
	imageComponent = regexp.MustCompile(`^[a-z0-9]+((\.|__?|-+)[a-z0-9]+)*$`)
	imageTag       = regexp.MustCompile(`^\w[\w.-]{0,127}$`)
	imageDigest    = regexp.MustCompile(`^[[:alpha:]][[:alnum:]]*([.+_-][[:alpha:]][[:alnum:]]*)*:[[:xdigit:]]{32,}$`)
)

// FromImage returns the version in the tag of a container image reference:
// 1.2.3 for "reg.test:5000/w:1.2.3@sha256:…". A registry's port is not a tag.
//
// The error wraps [ErrUnset] if the reference is blank or has no tag. It wraps
// [ErrInvalid], and quotes the bad part, if the reference is malformed or the
// tag is not a version.
func FromImage(reference string) (Version, error) {
	reference = strings.TrimSpace(reference)
	tag, err := findTag(reference)
	var v Version
	if err == nil {
		v, err = Parse(tag)
	}
	if err != nil {
		return Version{}, fmt.Errorf("image %.200q: %w", reference, err)
	}
	return v, nil
}

func findTag(reference string) (string, error) {
	const remedy = "add a tag such as :1.2.3"
	if reference == "" {
		return "", ErrUnset
	}
	// A repository may be named sha256, so the value decides.
	if isDigest(reference) && imageDigest.MatchString(strings.TrimPrefix(reference, "@")) {
		return "", fmt.Errorf("%w: it is only a digest; name the image and %s", ErrUnset, remedy)
	}
	name, digest, pinned := strings.Cut(reference, "@")
	path := strings.Split(name, "/")
	last, tag, tagged := strings.Cut(path[len(path)-1], ":")
	path[len(path)-1] = last
	for i, component := range path {
		switch {
		case imageComponent.MatchString(component):
		case i > 0 || len(path) == 1:
			return "", malformed("repository", component, "lower-case letters and digits, joined by . _ or -")
		case !imageRegistry.MatchString(component):
			return "", malformed("registry", component, "host or host:port, with no scheme")
		}
	}
	switch {
	case tagged && !imageTag.MatchString(tag):
		return "", malformed("tag", tag, "up to 128 letters, digits, . _ and -")
	case pinned && !imageDigest.MatchString(digest):
		return "", malformed("digest", digest, "an algorithm and at least 32 hexadecimal digits, as in sha256:3f2a…")
	case tagged:
		return tag, nil
	case pinned:
		return "", fmt.Errorf("%w: there is a digest but no tag; %s before the @", ErrUnset, remedy)
	}
	return "", fmt.Errorf("%w: there is no tag; %s", ErrUnset, remedy)
}

func malformed(part, text, form string) error {
	return fmt.Errorf("%w: malformed %s %.80q; write %s", ErrInvalid, part, text, form)
}
