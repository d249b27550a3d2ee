// Package cli runs the built skew command against the JobSet example's webhook
// servers on loopback. Like the other end-to-end tests, it is skipped unless
// KUBEBUILDER_ASSETS is set.
package cli
