package replay_test

import (
	"fmt"
	"runtime"
	"strings"
	"testing"

	"github.com/kubeskew/skew/golden/replay"
)

// Bytes allocated stand in for time, which a busy machine would blur. They are
// counted for the whole process, so this test is not parallel.
func TestWorkIsLinearInTheItemsThatLoseAField(t *testing.T) {
	const few, times = 200, 4
	list := func(fields string) string {
		return `properties: {items: {type: array, items: {type: object, properties: {name: {type: string}, id: {type: integer}, ` + fields + `}}}}`
	}
	from := v1(list(`old: {type: string}`)).release("1")
	to := v1(list(``)).release("2")
	for why, item := range map[string]string{
		"items with a name": `{name: n%d, old: x}`,
		"items with none":   `{id: %d, old: x}`,
	} {
		allocated := func(n int) float64 {
			items := make([]string, n)
			for i := range items {
				items[i] = fmt.Sprintf(item, i)
			}
			widget := object(`spec: {items: [` + strings.Join(items, ",") + `]}`)
			var before, after runtime.MemStats
			runtime.ReadMemStats(&before)
			report, err := replay.Upgrade(t.Context(), from, to, widget)
			runtime.ReadMemStats(&after)
			must(t, err)
			if len(report.Findings) == 0 || report.Findings[0].ID != "lost" {
				t.Fatalf("%s: got %v, want the field lost", why, report.Findings)
			}
			return float64(after.TotalAlloc - before.TotalAlloc)
		}
		allocated(1) // The first run in a process fills caches.
		if growth := allocated(few*times) / allocated(few); growth > 1.25*times {
			t.Errorf("%s: %d times the items allocate %.1f times the bytes", why, times, growth)
		}
	}
}
