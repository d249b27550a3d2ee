// Package audit finds, in an operator's manifests alone, the ways in which its
// CRDs and webhook configurations lose fields or strand stored objects.
//
// [Manifests] checks one release, and [Upgrade] also compares it with an earlier
// one. Both are pure: they need no cluster, objects or webhook code. [Check] does
// the same for files, in a test. Give them what ships, such as the output of
// helm template or kustomize build, since that can differ from what is generated.
//
// What the manifests prove is a finding. What depends on code that the audit
// cannot see, such as a conversion webhook's, is a warning, and package replay
// can tell.
package audit
