// Package bench measures each of the library's paths beside what it replaces,
// in one run. Every benchmark ends in impl=peer or impl=skew, for benchstat to
// put side by side.
package bench
