// Package storytest runs stories of writes and upgrades against the operator of package
// ratchettest, on the in-memory cluster and on a real API server alike.
package storytest

import (
	"cmp"
	"context"
	"fmt"
	"net/http"
	"reflect"
	"sync/atomic"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/client-go/rest"
	"sigs.k8s.io/yaml"

	"github.com/kubeskew/skew/internal/cluster/clients"
	"github.com/kubeskew/skew/internal/fieldtype"
	"github.com/kubeskew/skew/internal/jsontree"
	"github.com/kubeskew/skew/internal/testing/ratchettest"
)

// Cluster is an API server on which a story can run.
type Cluster struct {
	Install   func(manifests []byte, webhooks http.Handler) error
	Config    *rest.Config
	Namespace string
}

// Run runs a story about one Widget, and returns what came of each write.
//
// A story is a list of steps. "install" takes a [ratchettest.Release]. A verb of package
// clients takes the spec of a manifest, or else a map from paths to new values, in
// which null removes. Beside a verb, "as" names the field manager, "user" who
// is asking, and "metadata" is that of the manifest.
func Run(ctx context.Context, cluster Cluster, story []byte) ([]Outcome, error) {
	parsed, err := jsontree.Parse(story)
	if err != nil {
		return nil, err
	}
	admin, err := cluster.Client("")
	if err != nil {
		return nil, err
	}
	var outcomes []Outcome
	var last *jsontree.Value
	var runs atomic.Int64
	for i, step := range parsed.Get("steps").Items() {
		if release := step.Get("install"); release != nil {
			if err := cluster.install(release, &runs); err != nil {
				return nil, fmt.Errorf("steps[%d]: %w", i, err)
			}
			continue
		}
		write, err := writeOf(step)
		if err != nil {
			return nil, fmt.Errorf("steps[%d]: %w", i, err)
		}
		client, err := cluster.Client(step.Get("user").Text())
		if err != nil {
			return nil, fmt.Errorf("steps[%d]: %w", i, err)
		}
		answer := client.Send(ctx, "w", write)
		if answer.Object.Len() > 0 {
			// An object is gone once its last finalizer is.
			if err := client.AwaitCache(ctx, answer.Object); err != nil && !apierrors.IsNotFound(err) {
				return nil, fmt.Errorf("steps[%d]: %w", i, err)
			}
		}
		outcome := outcomeOf(write, answer, last)
		if n := runs.Swap(0); n > 1 {
			outcome.Runs = n
		}
		if parsed.Get("showManagers").True() {
			outcome.Managers = managersOf(answer.Object)
		}
		outcomes = append(outcomes, outcome)
		last = cmp.Or(answer.Object, last)
	}
	if err := cluster.install(jsontree.NewObject(nil), &runs); err != nil {
		return nil, err
	}
	return outcomes, admin.Delete(ctx, "w")
}

// Client returns a client for Widgets. If it is given a user, it asks as that one, with all rights.
func (c Cluster) Client(user string) (*clients.Client, error) {
	config := rest.CopyConfig(c.Config)
	if user != "" {
		config.Impersonate = rest.ImpersonationConfig{UserName: user, Groups: []string{"system:masters"}}
	}
	return clients.New(config, ratchettest.Resource, c.Namespace, fieldtype.FromType(reflect.TypeFor[*ratchettest.Widget]()))
}

func (c Cluster) install(description *jsontree.Value, runs *atomic.Int64) error {
	var release ratchettest.Release
	if err := yaml.UnmarshalStrict(description.JSON(), &release); err != nil {
		return err
	}
	manifests, err := release.Manifests()
	if err != nil {
		return err
	}
	webhooks, err := release.Webhooks(runs)
	if err != nil {
		return err
	}
	return c.Install(manifests, webhooks)
}

func writeOf(step *jsontree.Value) (clients.Write, error) {
	verbs := step.With("as", nil).With("user", nil).With("metadata", nil).Members()
	if len(verbs) != 1 {
		return clients.Write{}, fmt.Errorf("a step has one verb, not %d", len(verbs))
	}
	w := clients.Write{Verb: clients.Verb(verbs[0].Key), Manager: cmp.Or(step.Get("as").Text(), "user")}
	if w.Verb != clients.Patch && w.Verb != clients.Update {
		w.Manifest = jsontree.NewObject([]jsontree.Member{
			{Key: "apiVersion", Value: jsontree.NewString(ratchettest.Kind.GroupVersion().String())},
			{Key: "kind", Value: jsontree.NewString(ratchettest.Kind.Kind)},
			{Key: "metadata", Value: step.Get("metadata")},
			{Key: "spec", Value: verbs[0].Value},
		})
		return w, nil
	}
	for _, m := range verbs[0].Value.Members() {
		path, err := jsontree.ParsePath(m.Key)
		if err != nil {
			return w, err
		}
		edit := clients.Edit{Path: path, Value: m.Value}
		if m.Value.Kind() == jsontree.Null {
			edit.Value = nil
		}
		w.Edits = append(w.Edits, edit)
	}
	return w, nil
}
