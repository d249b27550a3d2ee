// Package driver runs an operator's real controllers one reconcile at a time.
//
// A started controller has workers, timers and watches, so nobody can tell when it has
// finished. Here it has none. The manager and its cache are real, but the informers only
// change when a write has gone through this package's transport, and the controllers'
// queues are drained in a fixed order by [Driver.Settle]. It works on any API server.
package driver

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"sync/atomic"

	"k8s.io/client-go/rest"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/log"
	"sigs.k8s.io/controller-runtime/pkg/manager"

	"github.com/kubeskew/skew/internal/admission/hook"
)

// Manager is the actor of the operator's own requests, and so their field manager. It is
// the name of the program that kubebuilder builds.
const Manager = "manager"

// Driver is one run of an operator.
type Driver struct {
	// Journal has every write that was made through the driver's clients.
	Journal *Journal
	// NotRun names what the operator added to its manager, and the driver cannot step.
	NotRun []string
	// NotAwaited names the sources that run, and whose events the driver cannot wait for.
	NotAwaited []string

	guard       *Guard
	host        string
	transport   http.RoundTripper
	manager     manager.Manager
	base        context.Context // the manager's
	informers   informers
	controllers []*stepped
	channels    []*channelSource
	// outcome is that of the Settle in progress.
	outcome *Outcome

	// abort ends a start that would otherwise wait for minutes. It is nil at other times.
	abort atomic.Pointer[context.CancelCauseFunc]
	stop  func()
}

// Start sets up an operator on the API server of config, and fills its caches and queues.
// Its webhooks are registered with webhooks. The caller must call Stop unless it fails.
func Start(ctx context.Context, config *rest.Config, options manager.Options, setup func(manager.Manager) error, webhooks *Webhooks, guard *Guard) (*Driver, error) {
	transport, err := rest.TransportFor(config)
	if err != nil {
		return nil, err
	}
	guard.requireLease(options)
	d := &Driver{Journal: NewJournal(), guard: guard, host: config.Host, transport: transport, base: context.Background()}
	if options.BaseContext != nil {
		d.base = options.BaseContext()
	}
	if d.manager, err = manager.New(d.config(Manager), d.passive(options, webhooks)); err != nil {
		return nil, fmt.Errorf("making a manager from Operator.Options: %w", err)
	}
	setupErr := d.setUp(ctx, setup)

	// Even after a failed set-up, only a manager that has run lets go of its goroutines.
	ctx, cancel := context.WithCancelCause(d.asManager(ctx))
	stopped := make(chan struct{})
	go func() {
		defer close(stopped)
		cancel(errors.Join(errors.New("the manager has stopped"), d.manager.Start(ctx)))
	}()
	d.stop = func() {
		cancel(nil)
		<-stopped
	}
	select {
	case <-d.manager.Elected():
	case <-stopped:
	}
	if err = setupErr; err == nil {
		err = d.startSources(ctx, cancel)
	}
	if err != nil {
		d.Stop()
		return nil, err
	}
	return d, nil
}

func (d *Driver) setUp(ctx context.Context, setup func(manager.Manager) error) (err error) {
	defer hook.Recover(ctx, "Operator.Setup", &err)
	if err := setup(holdingManager{d.manager, d}); err != nil {
		return fmt.Errorf("Operator.Setup: %w", err)
	}
	return nil
}

// startSources connects each controller's watches to its queue, and starts no worker.
func (d *Driver) startSources(ctx context.Context, cancel context.CancelCauseFunc) error {
	d.abort.Store(&cancel)
	defer d.abort.Store(nil)
	for _, c := range d.controllers {
		err := d.takeChannels(ctx, c)
		if err == nil {
			err = c.warmup(ctx)
		}
		if err != nil && ctx.Err() == nil {
			return fmt.Errorf("starting the controller %q: %w", c.name, err)
		}
	}
	return context.Cause(ctx)
}

// Stop ends the manager, and waits for it.
func (d *Driver) Stop() { d.stop() }

// Controllers returns how many controllers are stepped.
func (d *Driver) Controllers() int { return len(d.controllers) }

// Client returns an uncached client for another party, with the operator's scheme. The
// operator's caches hold each of its writes by the time that the write returns.
func (d *Driver) Client(actor string) (client.Client, error) {
	return client.New(d.config(actor), client.Options{Scheme: d.manager.GetScheme(), Mapper: d.manager.GetRESTMapper()})
}

func (d *Driver) config(actor string) *rest.Config {
	return &rest.Config{
		Host: d.host, Transport: recorder{d, actor}, UserAgent: actor, QPS: -1, WarningHandler: rest.NoWarnings{},
		// Only a client that makes a connection of its own asks for a proxy.
		Proxy: func(*http.Request) (*url.URL, error) { return nil, errNoContainers },
	}
}

var errNoContainers = errors.New("no container runs here, so exec, attach and port-forward fail: " +
	"put the call behind an interface, and have Operator.Setup give the reconciler a stub")

// asManager returns ctx with the logger and the values that a started manager would hand down.
func (d *Driver) asManager(ctx context.Context) context.Context {
	return log.IntoContext(withValuesOf{ctx, d.base}, d.manager.GetLogger())
}

type withValuesOf struct {
	context.Context
	base context.Context
}

func (c withValuesOf) Value(key any) any {
	if value := c.Context.Value(key); value != nil {
		return value
	}
	return context.WithoutCancel(c.base).Value(key)
}
