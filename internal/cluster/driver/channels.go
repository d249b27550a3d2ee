package driver

import (
	"bytes"
	"context"
	"runtime"
	"slices"
)

// A source.Channel passes an event through two goroutines of its own on the way to the queue,
// and offers no way to wait for them. But a send makes its receiver runnable at once. So if a
// dump of all goroutines, which stops the world, shows each of theirs waiting for input, then
// no event is under way.

const sourcePackage = "sigs.k8s.io/controller-runtime/pkg/source."

// channelGoroutines returns the dump of each goroutine that a channel source has started, in any run.
func channelGoroutines() [][]byte {
	dump := make([]byte, 256<<10)
	n := runtime.Stack(dump, true)
	for ; n == len(dump); n = runtime.Stack(dump, true) {
		dump = make([]byte, 4*len(dump))
	}
	return slices.DeleteFunc(bytes.Split(dump[:n], []byte("\n\n")), func(goroutine []byte) bool {
		return !bytes.Contains(goroutine, []byte("\ncreated by "+sourcePackage+"(*channel"))
	})
}

// isBusy reports whether a goroutine does anything but wait in the source's own code.
func isBusy(goroutine []byte) bool {
	header, frames, _ := bytes.Cut(goroutine, []byte("\n"))
	if !bytes.Contains(header, []byte("[chan receive")) && !bytes.Contains(header, []byte("[select")) {
		return true
	}
	for line := range bytes.Lines(frames) {
		if isFile := line[0] == '\t'; !isFile && !bytes.HasPrefix(line, []byte("runtime.")) {
			return !bytes.HasPrefix(line, []byte(sourcePackage))
		}
	}
	return true
}

// awaitChannels returns once all that was sent to a channel source is in a queue.
func (d *Driver) awaitChannels(ctx context.Context) {
	for d.hasChannels && ctx.Err() == nil && slices.ContainsFunc(channelGoroutines(), isBusy) {
		runtime.Gosched()
	}
}
