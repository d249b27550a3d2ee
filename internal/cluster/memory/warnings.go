package memory

import (
	"fmt"
	"slices"
	"sync"
	"unicode/utf8"

	utilnet "k8s.io/apimachinery/pkg/util/net"
)

const (
	maxWarningRunes = 4096 // for a whole request
	cutWarningRunes = 256  // for each warning, once they are over that
)

// warnings collects what a request is to be warned of. The API server's own
// recorder logs when it has to shorten them.
type warnings struct {
	mu    sync.Mutex
	texts []string
}

// AddWarning implements warning.Recorder.
func (w *warnings) AddWarning(_, text string) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if text != "" {
		w.texts = append(w.texts, text)
	}
}

// headers returns the Warning headers: none twice, and none that HTTP cannot
// carry. Past the limit all are cut short, and later ones are dropped.
func (w *warnings) headers() []string {
	var headers []string
	seen := map[string]bool{}
	total, cutting := 0, false
	add := func(text string) {
		if cutting {
			text = fmt.Sprintf("%.*s", cutWarningRunes, text)
		}
		if header, err := utilnet.NewWarningHeader(299, "", text); err == nil {
			headers = append(headers, header)
			total += utf8.RuneCountInString(text)
		}
	}
	texts := slices.DeleteFunc(slices.Clone(w.texts), func(text string) bool {
		repeated := seen[text]
		seen[text] = true
		return repeated
	})
	for i, text := range texts {
		if cutting && total >= maxWarningRunes {
			break
		}
		if add(text); !cutting && total > maxWarningRunes {
			headers, total, cutting = nil, 0, true
			for _, earlier := range texts[:i+1] {
				add(earlier)
			}
		}
	}
	return headers
}
