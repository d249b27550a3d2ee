package podmeta

import "strings"

// LabelValue returns a valid label value for any string. A valid one is returned
// as it is. Of any other, what fits is kept and a hash of the whole is added, so
// that different strings give different values. The result never changes
// between releases of this library, and is safe in a selector.
func LabelValue(s string) string {
	if validLabelValue(s) {
		return s
	}
	readable := strings.Map(func(r rune) rune {
		if 'a' <= r && r <= 'z' || 'A' <= r && r <= 'Z' || '0' <= r && r <= '9' || r == '_' || r == '.' {
			return r
		}
		return '-'
	}, s)
	const marks, maxLength = "-_.", 63
	hash := digest([]byte(s))
	readable = strings.TrimLeft(readable, marks)
	readable = strings.TrimRight(readable[:min(len(readable), maxLength-len(hash)-1)], marks)
	if readable == "" {
		return hash
	}
	return readable + "-" + hash
}
