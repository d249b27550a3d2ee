package driver

import (
	"context"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"sigs.k8s.io/controller-runtime/pkg/source"

	"github.com/kubeskew/skew/internal/admission/hook"
)

// A started source.Channel passes an event through two goroutines of its own on the way to
// the queue, and offers no way to wait for them. So it is never started. The driver takes
// it from its controller, receives from the channel, and calls the handler between reconciles.

// channelSource stands in for a source.Channel. Its type has parameters and is private
// to controller-runtime, so its parts are read by name.
type channelSource struct {
	original                    source.Source
	events, predicates, handler reflect.Value
	// queues are those of the controllers that watch it. Each is given every event.
	queues []*queue

	ask    chan struct{}
	answer chan []reflect.Value
}

// takeChannels takes over the channel sources of a controller that has not started.
func (d *Driver) takeChannels(ctx context.Context, c *stepped) error {
	var others []source.Source
	for _, s := range *c.sources {
		fields := reflect.Indirect(reflect.ValueOf(s))
		if !isChannel(fields) {
			others = append(others, s)
			// One of the operator's own may hold a channel, and nothing tells when it has passed an event on.
			if !strings.HasPrefix(fields.Type().PkgPath(), "sigs.k8s.io/controller-runtime/") {
				d.NotAwaited = append(d.NotAwaited, fmt.Sprintf("%T", s))
			}
			continue
		}
		i := slices.IndexFunc(d.channels, func(known *channelSource) bool { return known.original == s })
		if i < 0 {
			taken := &channelSource{
				original: s, events: private(fields, "source"), predicates: private(fields, "predicates"), handler: private(fields, "handler"),
				ask: make(chan struct{}), answer: make(chan []reflect.Value),
			}
			if taken.events.Kind() != reflect.Chan || taken.predicates.Kind() != reflect.Slice || taken.handler.Kind() != reflect.Interface {
				return errors.New("cannot step its source.Channel: use a controller-runtime that skew supports")
			}
			if taken.events.IsNil() || taken.handler.IsNil() {
				return s.Start(ctx, c.queue) // It says which is missing.
			}
			go taken.receive(ctx)
			i, d.channels = len(d.channels), append(d.channels, taken)
		}
		d.channels[i].queues = append(d.channels[i].queues, c.queue)
	}
	*c.sources = others
	return nil
}

func isChannel(v reflect.Value) bool {
	return v.Kind() == reflect.Struct && v.Type().PkgPath() == reflect.TypeFor[source.SyncingSource]().PkgPath() && strings.HasPrefix(v.Type().Name(), "channel[")
}

// private returns an unexported field of an addressable struct as if it were exported, or
// the zero Value if there is none.
func private(fields reflect.Value, name string) reflect.Value {
	field := fields.FieldByName(name)
	if !field.CanAddr() {
		return reflect.Value{}
	}
	return reflect.NewAt(field.Type(), field.Addr().UnsafePointer()).Elem()
}

// receive collects events until ctx ends, so that no sender blocks. A send that has returned
// is either collected or in the channel's buffer, and an answer holds both.
func (s *channelSource) receive(ctx context.Context) {
	defer close(s.answer)
	const sent, asked = 0, 1
	cases := []reflect.SelectCase{
		sent:  {Dir: reflect.SelectRecv, Chan: s.events},
		asked: {Dir: reflect.SelectRecv, Chan: reflect.ValueOf(s.ask)},
		{Dir: reflect.SelectRecv, Chan: reflect.ValueOf(ctx.Done())},
	}
	var events []reflect.Value
	for {
		switch chosen, event, isOpen := reflect.Select(cases); {
		case chosen == sent && isOpen:
			events = append(events, event)
		case chosen == sent:
			cases[sent].Chan = reflect.Value{} // Select now ignores it.
		case chosen == asked:
			for range s.events.Len() {
				if event, ok := s.events.TryRecv(); ok { // Another source may read the same channel.
					events = append(events, event)
				}
			}
			s.answer <- events
			events = nil
		default:
			return
		}
	}
}

// take returns what has been sent since the last call.
func (s *channelSource) take() []reflect.Value {
	select {
	case s.ask <- struct{}{}:
		return <-s.answer
	case <-s.answer: // It is closed, for the run has ended.
		return nil
	}
}

// tell gives an event to the handler, unless a predicate drops it.
func (s *channelSource) tell(ctx context.Context, event reflect.Value, q *queue) (err error) {
	defer hook.Recover(ctx, "an event handler", &err)
	for _, predicate := range s.predicates.Seq2() {
		if !predicate.MethodByName("Generic").Call([]reflect.Value{event})[0].Bool() {
			return nil
		}
	}
	s.handler.MethodByName("Generic").Call([]reflect.Value{reflect.ValueOf(ctx), event, reflect.ValueOf(q)})
	return nil
}

// deliverChannels returns once all that was sent to a channel source is in a queue, along
// with what the handlers send in turn.
func (d *Driver) deliverChannels(ctx context.Context) {
	for isQuiet := false; !isQuiet && ctx.Err() == nil; {
		isQuiet = true
		for _, s := range d.channels {
			for _, event := range s.take() {
				isQuiet = false
				for _, q := range s.queues {
					d.notePanic(Step{}, s.tell(ctx, event, q))
				}
			}
		}
	}
}
