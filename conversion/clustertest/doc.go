// Package clustertest has only tests: those of package conversion that need the laws or
// the cluster in memory. They stand apart because go mod tidy loads the tests of every
// package that a module imports, and with these it would load the whole API server.
package clustertest
