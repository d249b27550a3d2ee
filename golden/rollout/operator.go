package rollout

import (
	"context"
	"errors"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/manager"

	"github.com/kubeskew/skew/internal/check/controllers"
	"github.com/kubeskew/skew/internal/release"
)

// Operator is one release of an operator: what it ships, and how it starts.
type Operator struct {
	// Name stands for the release in messages.
	Name string
	// Manifests is YAML or JSON as shipped, as for [replay.Release]. It must hold the CRD of
	// every custom resource that the controllers watch or write. If it binds roles to the operator's
	// service account, the controllers run under those.
	Manifests []byte
	// Options has the scheme and the cache options. A nil scheme is client-go's. Addresses, leader
	// election and the webhook server are replaced, and the log is dropped unless Logger is set.
	Options manager.Options
	// Setup does what main does before it starts the manager: it adds indexes, controllers and
	// webhooks. It is called with a new manager for each run, and a check has several.
	Setup func(manager.Manager) error
}

// Options adjusts a check. The zero value is what [Record], [Upgrade] and [Check] use.
type Options struct {
	// Ignore lists the findings that are accepted, as for [replay.Options]. The CRD in a
	// pattern is the parent's, and the path the child's, as in "restart=spec.template.metadata".
	// A pattern may also name the child, as in "lost:Pod/web-*=spec.hostname".
	Ignore []string
	// Strict makes Check fail on warnings too, and on what was left unjudged.
	Strict bool
	// World plays the parties that the operator waits for, such as another operator or a Job
	// that finishes. It is called after each round of reconciles, in every run, so it must look
	// at the cluster and do only what is still to be done. An error ends the check.
	World func(ctx context.Context, c client.Client) error
	// Edits are the changes that your users make to a parent. Each is called with every parent,
	// and leaves alone those that it is not for. They are tried beside the made-up ones.
	Edits []func(*unstructured.Unstructured)
}

func (o Options) prepare(op Operator) (*controllers.Check, error) {
	if op.Setup == nil {
		return nil, errors.New("Operator.Setup is nil: give the function that adds the controllers and webhooks to a manager")
	}
	name := "the new release"
	if op.Name != "" {
		name = "release " + op.Name
	}
	parsed, err := release.Read(name, op.Manifests)
	return &controllers.Check{Operator: controllers.Operator{Options: op.Options, Setup: op.Setup, World: o.World, Edits: o.Edits}, Release: parsed}, err
}
