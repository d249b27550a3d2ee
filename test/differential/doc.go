// Package differential sends the same requests to the replay and to a real
// kube-apiserver, and fails on any difference in the answers or in what the
// webhooks were sent. It is skipped unless KUBEBUILDER_ASSETS names a folder
// with kube-apiserver and etcd.
package differential
