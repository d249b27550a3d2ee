// Package crd embeds the Widget CRD. An operator often may not read CRDs from
// the cluster, and go:embed cannot reach outside a package's folder, so this
// file sits beside the manifest.
package crd

import _ "embed" // for go:embed

// Widgets is the CRD as it is shipped, in YAML.
//
//go:embed example.com_widgets.yaml
var Widgets []byte
