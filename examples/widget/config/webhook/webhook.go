// Package webhook embeds the webhook configurations, so that tests install what is shipped.
package webhook

import _ "embed" // for go:embed

// Manifests holds the mutating and the validating configuration, in YAML.
//
//go:embed manifests.yaml
var Manifests []byte
