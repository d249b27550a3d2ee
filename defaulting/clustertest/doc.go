// Package clustertest holds only tests: those of package defaulting that need the in-memory
// cluster. They stand apart because go mod tidy loads the tests of each package that a module
// imports, and the cluster would make every operator download etcd.
package clustertest
