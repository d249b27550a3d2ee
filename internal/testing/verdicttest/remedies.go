package verdicttest

import (
	"fmt"
	"go/ast"
	"go/constant"
	"go/parser"
	"go/token"
	"go/types"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/kubeskew/skew/internal/check"
)

// table is the file that declares the remedies, as seen from a package under golden.
const table = "../../internal/check/finding/remedies.go"

// NameRemedies replaces the text of each remedy in a report by its name in the table, as in
// ForLostOnMigration(v2). So an expectation pins which remedy was chosen, and not how it is worded.
func NameRemedies(t *testing.T, report *check.Report) {
	t.Helper()
	all, err := remedies()
	if err != nil {
		t.Fatal(err)
	}
	for _, list := range [][]check.Finding{report.Findings, report.Warnings, report.Unjudged, report.Ignored} {
		for i, f := range list {
			name := nameOf(all, f.Remedy)
			if name == "" {
				t.Errorf("%s has no remedy %q", table, f.Remedy)
			}
			list[i].Message, list[i].Remedy = strings.Replace(f.Message, f.Remedy, name, 1), name
		}
	}
}

type remedy struct {
	name string
	// text has a group for each value that is filled in, and a last one for a second remedy.
	text *regexp.Regexp
}

func nameOf(all []remedy, text string) string {
	for _, r := range all {
		groups := r.text.FindStringSubmatch(text)
		if groups == nil {
			continue
		}
		name, values, second := r.name, groups[1:len(groups)-1], groups[len(groups)-1]
		if len(values) > 0 {
			name += "(" + strings.Join(slices.Compact(values), ", ") + ")"
		}
		if second == "" {
			return name
		}
		if other := nameOf(all, second); other != "" {
			return name + " and " + other
		}
	}
	return ""
}

// remedies reads the source, since a program does not know the names of its variables.
var remedies = sync.OnceValues(func() (all []remedy, err error) {
	files, verb := token.NewFileSet(), regexp.MustCompile(`%(\\\[\d\\\])?[sq]`)
	file, err := parser.ParseFile(files, table, nil, 0)
	if err != nil {
		return nil, err
	}
	for node := range ast.Preorder(file) {
		spec, ok := node.(*ast.ValueSpec)
		if !ok || !strings.HasPrefix(spec.Names[0].Name, "For") {
			continue
		}
		literal, ok := spec.Values[0].(*ast.CompositeLit)
		if !ok {
			continue
		}
		text, err := types.Eval(files, nil, token.NoPos, types.ExprString(literal.Elts[0]))
		if err != nil {
			return nil, fmt.Errorf("%s: %w", spec.Names[0], err)
		}
		pattern := verb.ReplaceAllString(regexp.QuoteMeta(constant.StringVal(text.Value)), `(.+?)`)
		all = append(all, remedy{spec.Names[0].Name, regexp.MustCompile("^" + pattern + "(?:, and (.+))?$")})
	}
	return all, nil
})
