// Package e2e tests the library and its examples on a real kube-apiserver and
// etcd. The tests skip themselves unless KUBEBUILDER_ASSETS names the folder
// that holds those programs.
package e2e
