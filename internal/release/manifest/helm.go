package manifest

import (
	"regexp"
	"strings"
)

var (
	// helmSource matches the comment that helm template puts above a document.
	helmSource = regexp.MustCompile(`(?m)^# Source: ([^/\r\n]+/(?:charts/[^/\r\n]+/)*(?:crds|templates)/[^\r\n]+)`)
	crdFolder  = regexp.MustCompile(`^[^/]+/(?:charts/[^/]+/)*crds/`)
)

// IsInCRDFolder reports whether a chart has the document under crds/, which Helm installs and never upgrades.
func (s Source) IsInCRDFolder() bool { return crdFolder.MatchString(s.Template) }

// templateOf returns the file that some comments name. Helm names a file under crds/ only above
// the first of its documents, so that one holds until it names another.
func templateOf(comments []byte, previous string) string {
	if all := helmSource.FindAllSubmatch(comments, -1); all != nil {
		return string(all[len(all)-1][1])
	}
	if crdFolder.MatchString(previous) {
		return previous
	}
	return ""
}

// Chart returns the name of the outermost chart that has the document, or "".
func (s Source) Chart() string {
	name, _, _ := strings.Cut(s.Template, "/")
	return name
}
