package replay

// Options adjusts an upgrade check. The zero value is what [Upgrade] and
// [Check] use.
type Options struct {
	// Ignore lists the findings and warnings that are accepted, and so left out
	// of the report. Each is an id, or ID=PATH for that id at or below one
	// field, as in "lost=spec.legacy". Check logs one that matches nothing.
	Ignore []string
	// Strict makes warnings fail Check too.
	Strict bool
	// Progress, if set, is called before the first object of a release and
	// after each, on the caller's goroutine.
	Progress func(done, total int)
}
