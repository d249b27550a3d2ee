// Package tutorial follows docs/tutorial.md on a copy of its operator.
package tutorial
