// Package spelling finds the word that a misspelt one was meant to be.
package spelling

import (
	"slices"
	"strings"
)

// Closest returns the first candidate that the fewest edits turn word into, whatever
// the case of its letters. There must be a candidate.
func Closest(word string, candidates []string) string {
	edits := func(candidate string) int { return distance(strings.ToLower(word), strings.ToLower(candidate)) }
	return slices.MinFunc(candidates, func(a, b string) int { return edits(a) - edits(b) })
}

// distance is the Levenshtein distance, computed a row at a time.
func distance(a, b string) int {
	row := make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := range len(a) {
		diagonal := row[0]
		row[0] = i + 1
		for j := range len(b) {
			replace := diagonal
			if a[i] != b[j] {
				replace++
			}
			diagonal = row[j+1]
			row[j+1] = min(replace, row[j]+1, row[j+1]+1)
		}
	}
	return row[len(b)]
}
