// Package consumer tests the library from outside the checkout, as an operator
// that vendors it and as a user who installs the command. Run it with
// "make consumer": it downloads modules, and builds k8s.io at two versions.
package consumer
