package quoting

import (
	"encoding/base64"
	"encoding/json"
	"fmt"
	"strconv"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kubeskew/skew/internal/jsontree"
	"github.com/kubeskew/skew/internal/release/manifest"
)

// This file keeps a Secret's values out of what is said of other objects. A controller may
// copy a password into a pod template, or name it in an error.

var secretKind = schema.GroupKind{Kind: "Secret"}

const (
	// pieceBytes is the shortest part of a value that is recognized. So one line of a file is, and a truncated token.
	pieceBytes = 8
	// maxListedBytes is the longest value that is recognized as a list of bytes.
	maxListedBytes = 128
)

type secrets struct {
	// pieces are all runs of pieceBytes in the longer values.
	pieces map[string]bool
	// words are the shorter values. They count only as whole words, or a value such as "1" would be everywhere.
	words map[string]bool
}

// Learn has the values of obj left out from now on, if it is a Secret. It may be nil.
func (q *Quoter) Learn(obj *unstructured.Unstructured) {
	if q.secrets == nil || obj == nil || obj.GroupVersionKind().GroupKind() != secretKind {
		return
	}
	for _, field := range []string{"data", "stringData"} {
		values, _ := obj.Object[field].(map[string]any)
		for _, value := range values {
			text := fmt.Sprint(value) // The server refuses a number here, and says which.
			if decoded, err := base64.StdEncoding.DecodeString(text); err == nil && field == "data" {
				text = string(decoded)
			}
			q.secrets.learn(text)
		}
	}
}

// LearnValues has the strings and long numbers in any object's body left out from now on, as a Secret's are.
func (q *Quoter) LearnValues(obj *unstructured.Unstructured) {
	jsontree.FromDecoded(obj.Object).Leaves(nil, func(path jsontree.Path, v *jsontree.Value) {
		if isAnnotation := path.HasPrefix(jsontree.Fields("metadata", "annotations")); q.secrets != nil && (jsontree.IsBody(path[0].Key) || isAnnotation) {
			const shortestPIN = 4
			if q.secrets.learn(v.Text()); v.Kind() == jsontree.Number && len(v.String()) >= shortestPIN {
				q.secrets.learn(v.String())
			}
		}
	})
}

// LearnAll is Learn for documents.
func (q *Quoter) LearnAll(docs []manifest.Document) {
	for _, doc := range docs {
		if doc.Kind.GroupKind() == secretKind {
			q.Learn(doc.Object())
		}
	}
}

// learn adds a value in each form that Go code commonly prints it in.
func (s *secrets) learn(value string) {
	if s.pieces == nil {
		s.pieces, s.words = map[string]bool{}, map[string]bool{}
	}
	trimmed := strings.TrimSpace(value)
	if trimmed == "" {
		return
	}
	forms := map[string]bool{trimmed: true, base64.StdEncoding.EncodeToString([]byte(value)): true}
	// As a list of bytes, a long value would share a piece with most lists of numbers.
	if len(value) <= maxListedBytes {
		forms[fmt.Sprintf("%d", []byte(value))] = true
	}
	// A value may be quoted twice, as it is in JSON inside an annotation.
	for _, once := range escaped(trimmed) {
		for _, form := range append(escaped(once), once) {
			forms[form] = true
		}
	}
	for form := range forms {
		if len(form) < pieceBytes {
			s.words[form] = true
		}
		for i := 0; i+pieceBytes <= len(form); i++ {
			s.pieces[form[i:i+pieceBytes]] = true
		}
	}
}

// escaped returns text as Go and JSON write it between quotes.
func escaped(text string) []string {
	inGo := strconv.Quote(text)
	inJSON, _ := json.Marshal(text) // A string always encodes.
	return []string{inGo[1 : len(inGo)-1], string(inJSON[1 : len(inJSON)-1])}
}

// remove returns text with Hidden for each stretch that a Secret holds.
func (s *secrets) remove(text string) string {
	var out strings.Builder
	end := -1 // of the last stretch
	for at := range len(text) {
		if length := s.lengthAt(text, at); length > 0 {
			if at > end {
				out.WriteString(Hidden)
			}
			end = max(end, at+length)
		}
		if at >= end {
			out.WriteByte(text[at])
		}
	}
	return out.String()
}

// lengthAt returns how many bytes at an offset of text are from a Secret.
func (s *secrets) lengthAt(text string, at int) int {
	if at+pieceBytes <= len(text) && s.pieces[text[at:at+pieceBytes]] {
		return pieceBytes
	}
	for length := min(pieceBytes-1, len(text)-at); length > 0; length-- {
		if word := text[at : at+length]; s.words[word] && standsAt(text, at, word) {
			return length
		}
	}
	return 0
}
