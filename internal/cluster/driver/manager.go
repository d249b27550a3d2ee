package driver

import (
	"context"
	"fmt"
	"maps"
	"reflect"

	"github.com/go-logr/logr"
	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/record"
	"k8s.io/client-go/util/workqueue"
	"k8s.io/utils/ptr"
	"sigs.k8s.io/controller-runtime/pkg/cache"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/controller"
	"sigs.k8s.io/controller-runtime/pkg/log"
	"sigs.k8s.io/controller-runtime/pkg/manager"
	metrics "sigs.k8s.io/controller-runtime/pkg/metrics/server"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"
	"sigs.k8s.io/controller-runtime/pkg/source"
)

// passive returns the operator's options, less all that listens, elects or runs by itself.
func (d *Driver) passive(o manager.Options, webhooks *Webhooks) manager.Options {
	o.Metrics, o.HealthProbeBindAddress, o.PprofBindAddress = metrics.Options{BindAddress: "0"}, "0", "0"
	o.LeaderElection, o.LeaderElectionConfig, o.LeaderElectionResourceLockInterface = false, nil, nil
	o.WebhookServer = webhooks
	o.Controller.SkipNameValidation = ptr.To(true) // Every run has controllers of the same names.
	if o.Logger.GetSink() == nil {
		o.Logger = logr.New(log.NullLogSink{})
	}
	// These would reach another server, or keep the last run's.
	o.Cache.HTTPClient, o.Cache.Mapper, o.Client.HTTPClient, o.Client.Mapper = nil, nil, nil, nil
	// controller-runtime writes its defaults into these, and the caller's options serve many runs.
	o.Cache.DefaultNamespaces, o.Cache.ByObject = maps.Clone(o.Cache.DefaultNamespaces), maps.Clone(o.Cache.ByObject)
	for obj, by := range o.Cache.ByObject {
		by.Namespaces = maps.Clone(by.Namespaces)
		o.Cache.ByObject[obj] = by
	}
	if o.Client.Cache != nil {
		o.Client.Cache = ptr.To(*o.Client.Cache)
		o.Client.Cache.Reader = nil
		// This came with controller-runtime v0.25. It would wait for events that are held back until the
		// reconcile has ended, and the caches here have every write anyway.
		if field := reflect.ValueOf(o.Client.Cache).Elem().FieldByName("EnableReadYourWritesConsistency"); field.IsValid() {
			field.SetZero()
		}
	}

	newCache := o.NewCache
	if newCache == nil {
		newCache = cache.New
	}
	o.NewCache = func(config *rest.Config, options cache.Options) (cache.Cache, error) {
		options.NewInformer = d.informers.maker(options.Scheme)
		c, err := newCache(config, options)
		return impatientCache{c, d}, err
	}
	return o
}

// impatientCache ends the start when a kind cannot be watched. A source would try again
// for two minutes, and then fail without naming it.
type impatientCache struct {
	cache.Cache
	driver *Driver
}

func (c impatientCache) GetInformer(ctx context.Context, obj client.Object, options ...cache.InformerGetOption) (cache.Informer, error) {
	informer, err := c.Cache.GetInformer(ctx, obj, options...)
	if abort := c.driver.abort.Load(); err != nil && abort != nil {
		remedy := "add its Go type to Operator.Options.Scheme"
		if meta.IsNoMatchError(err) {
			remedy = "add its CRD to Operator.Manifests"
		}
		(*abort)(fmt.Errorf("a controller watches %T: %w: %s", obj, err, remedy))
	}
	return informer, err
}

// holdingManager is the manager that the operator's set-up gets. It starts nothing that is added to it, but for a cache.
type holdingManager struct {
	manager.Manager
	driver *Driver
}

func (m holdingManager) GetEventRecorderFor(string) record.EventRecorder {
	return eventRecorder{m.driver.guard}
}

func (m holdingManager) Add(r manager.Runnable) error {
	_, isCache := r.(cache.Cache)
	if _, isCluster := r.(interface{ GetCache() cache.Cache }); isCache || isCluster {
		// Its informers are not ours, so it runs by itself, with real watches.
		m.driver.NotAwaited = append(m.driver.NotAwaited, fmt.Sprintf("%T", r))
		return m.Manager.Add(r)
	}
	c, isController := r.(controller.Controller)
	if !isController {
		m.driver.NotRun = append(m.driver.NotRun, fmt.Sprintf("%T", r))
		return nil
	}
	s, err := step(c)
	if err == nil {
		m.driver.controllers = append(m.driver.controllers, s)
	}
	return err
}

// stepped is a controller whose queue is ours.
type stepped struct {
	reconcile.Reconciler
	name   string
	queue  *queue
	warmup func(context.Context) error
	// sources is the controller's own list of those that warmup starts.
	sources *[]source.Source
	// last is how the last reconcile of each request went, if it went wrong.
	last map[reconcile.Request]Failure
}

// step takes over a controller. Its type is internal to controller-runtime, and an
// operator's own options would override the manager's, so its fields are set by name.
func step(c controller.Controller) (*stepped, error) {
	s := &stepped{Reconciler: c, queue: newQueue(), last: map[reconcile.Request]Failure{}}
	unknown := fmt.Errorf("cannot step a controller of the type %T: make it with the builder or controller.New, from a controller-runtime that skew supports", c)
	warm, canWarmUp := c.(interface{ Warmup(context.Context) error })
	fields := reflect.Indirect(reflect.ValueOf(c))
	if !canWarmUp || fields.Kind() != reflect.Struct {
		return nil, unknown
	}
	for name, value := range map[string]any{
		"EnableWarmup": ptr.To(true),
		"RecoverPanic": ptr.To(false),
		"NewQueue": func(string, workqueue.TypedRateLimiter[reconcile.Request]) workqueue.TypedRateLimitingInterface[reconcile.Request] {
			return s.queue
		},
	} {
		field := fields.FieldByName(name)
		if !field.CanSet() || !reflect.TypeOf(value).AssignableTo(field.Type()) {
			return nil, unknown
		}
		field.Set(reflect.ValueOf(value))
	}
	sources := private(fields, "startWatches")
	if !sources.IsValid() || sources.Type() != reflect.TypeFor[[]source.Source]() {
		return nil, unknown
	}
	s.sources = sources.Addr().Interface().(*[]source.Source)
	s.name, s.warmup = fields.FieldByName("Name").String(), warm.Warmup
	return s, nil
}
