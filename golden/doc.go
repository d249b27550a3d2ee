// Package golden pins a function's behaviour with before and after fixtures.
//
// A case is a folder, and [Run] runs each one as a subtest:
//
//	testdata/defaults/label-edit/
//	    before.yaml   the input
//	    stored.yaml   for an update, the object as it is stored
//	    after.yaml    the expected result, or
//	    error.txt     the expected error's text
//
// Results are compared by meaning. Key order, comments, quoting and the
// form of a number do not count. List order does, and so does the difference
// between an absent field and a null or empty one. A failure names each field
// that differs.
//
// With GOLDEN_UPDATE=1 in the environment, Run writes the expectations that are
// missing or wrong, and leaves the others as they are. It refuses to when CI is
// set, since every case would pass. The package registers no flag.
//
// [Typed] adapts a function on Go types, and [Admission] a webhook's handler.
package golden
