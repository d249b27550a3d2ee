package controllers

import (
	"cmp"
	"context"
	"fmt"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/client-go/rest"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/kubeskew/skew/internal/admission/hook"
	"github.com/kubeskew/skew/internal/cluster/driver"
	"github.com/kubeskew/skew/internal/cluster/memory/standin"
)

// The field managers of the user, and of Operator.World. Fixtures hold them.
const (
	UserActor  = "skew"
	worldActor = "skew-world"
)

// Session is an operator at work on some API server, with the stand-in and the world around it.
type Session struct {
	*driver.Driver
	standIn     *standin.StandIn
	user, world client.Client
	play        func(context.Context, client.Client) error
}

// Start sets up the operator on a server that has its release installed, and holds existing.
func (op Operator) Start(ctx context.Context, config *rest.Config, webhooks *driver.Webhooks, existing []*unstructured.Unstructured) (*Session, error) {
	return op.startUnder(ctx, nil, config, webhooks, existing)
}

func (op Operator) startUnder(ctx context.Context, guard *driver.Guard, config *rest.Config, webhooks *driver.Webhooks, existing []*unstructured.Unstructured) (*Session, error) {
	d, err := driver.Start(ctx, config, op.Options, op.Setup, webhooks, guard)
	if err != nil {
		return nil, err
	}
	d.Journal.Track(existing)
	kubernetes, kubernetesErr := d.Client(standin.Actor)
	user, userErr := d.Client(UserActor)
	world, worldErr := d.Client(worldActor)
	if err := cmp.Or(kubernetesErr, userErr, worldErr); err != nil {
		d.Stop()
		return nil, err
	}
	return &Session{Driver: d, standIn: standin.New(kubernetes, d.Journal), user: user, world: world, play: op.World}, nil
}

// Bench is a cluster with an operator at work on it, in memory or real.
type Bench struct {
	Journal *driver.Journal
	// User makes the requests of whoever owns the parents.
	User client.Client
	// Settle returns once the cluster is at rest, and the journal has all that happened.
	Settle func(context.Context) (*driver.Outcome, error)
}

func (s *Session) bench() Bench { return Bench{s.Journal, s.user, s.Settle} }

// CreateError is the failure to create one of the objects that a user gave.
type CreateError struct {
	error
	Given *unstructured.Unstructured
}

func (e *CreateError) Unwrap() error { return e.error }

// Create creates objects in order, as a user, and writes the status of those that have one.
func (s *Session) Create(ctx context.Context, objects []*unstructured.Unstructured) error {
	return s.bench().Create(ctx, objects)
}

// Create is [Session.Create].
func (b Bench) Create(ctx context.Context, objects []*unstructured.Unstructured) error {
	for _, given := range objects {
		obj := given.DeepCopy()
		obj.SetResourceVersion("")
		isNamespaced, err := b.User.IsObjectNamespaced(obj)
		if err != nil {
			return fmt.Errorf("%s: %w: add its CRD to Operator.Manifests", driver.RefOf(given), err)
		}
		if isNamespaced {
			obj.SetNamespace(cmp.Or(obj.GetNamespace(), metav1.NamespaceDefault))
		}
		if err := b.User.Create(ctx, obj); err != nil {
			return &CreateError{fmt.Errorf("creating %s: %w", driver.RefOf(given), err), given}
		}
		// A Go type has a status whether or not it was set.
		if status := tree(given).Get("status"); !holdsOnlyZeros(status) {
			obj.Object["status"] = status.Go()
			if err := b.User.Status().Update(ctx, obj); client.IgnoreNotFound(err) != nil { // It may have no such subresource.
				return fmt.Errorf("writing the status of %s: %w", driver.RefOf(given), err)
			}
		}
	}
	return nil
}

// Settle runs the controllers until the cluster is at rest.
func (s *Session) Settle(ctx context.Context) (*driver.Outcome, error) {
	if err := s.standIn.Step(ctx); err != nil {
		return nil, err
	}
	return s.Driver.Settle(ctx, func(ctx context.Context) (err error) {
		if err := s.standIn.Step(ctx); err != nil || s.play == nil {
			return err
		}
		defer hook.Recover(ctx, "Options.World", &err)
		if err := s.play(ctx, s.world); err != nil {
			return fmt.Errorf("Options.World: %w", err)
		}
		return nil
	})
}
