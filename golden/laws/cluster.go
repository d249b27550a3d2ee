package laws

import (
	"context"
	"encoding/json"
	"errors"
	"slices"

	"github.com/go-logr/logr"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/runtime"
	"sigs.k8s.io/controller-runtime/pkg/log"
	"sigs.k8s.io/controller-runtime/pkg/webhook/admission"

	"github.com/kubeskew/skew/golden/replay"
	"github.com/kubeskew/skew/internal/admission/hook"
	"github.com/kubeskew/skew/internal/cluster/clients"
	"github.com/kubeskew/skew/internal/jsontree"
	"github.com/kubeskew/skew/internal/release/schemas"
)

const objectName = "example"

// twinCluster is an in-memory cluster whose one webhook is, in turn, the plain
// defaulter and the ratchet. It holds no object between two sequences.
type twinCluster struct {
	ratchet
	definition
	client *clients.Client
	// webhook gets its handler at the start of each sequence.
	webhook admission.Webhook
}

const webhookConfiguration = `
---
apiVersion: admissionregistration.k8s.io/v1
kind: MutatingWebhookConfiguration
metadata: {name: laws}
webhooks:
- name: laws.example.com
  admissionReviewVersions: [v1]
  sideEffects: None
  clientConfig: {service: {name: laws, namespace: laws}}
  rules: [{apiGroups: ["*"], apiVersions: ["*"], resources: ["*"], operations: [CREATE, UPDATE]}]
`

func newTwinCluster(r ratchet, manifests []byte) (*twinCluster, error) {
	d, err := newDefinition(manifests, r.Kind)
	if err != nil {
		return nil, err
	}
	text, err := json.Marshal(d.crd)
	if err != nil {
		return nil, err
	}
	r.Kind = d.kind
	c := &twinCluster{ratchet: r, definition: d}
	webhook, err := admission.StandaloneWebhook(&c.webhook, admission.StandaloneOptions{Logger: logr.New(log.NullLogSink{})})
	if err != nil {
		return nil, err
	}
	cluster, err := replay.NewCluster(replay.Release{Manifests: append(text, webhookConfiguration...), Webhooks: webhook})
	if err != nil {
		return nil, err
	}
	namespace := ""
	if d.crd.Spec.Scope == apiextensionsv1.NamespaceScoped {
		namespace = "default"
	}
	c.client, err = clients.New(cluster.Config(), d.kind.GroupVersion().WithResource(d.crd.Spec.Names.Plural), namespace, r.Shape)
	return c, err
}

// play makes a sequence of writes with a handler as the webhook.
func (c *twinCluster) play(ctx context.Context, handler admission.Handler, writes ...clients.Write) (answers []clients.Answer) {
	c.webhook.Handler = handler
	defer c.cleanUp(ctx)
	for _, w := range writes {
		answers = append(answers, c.client.Send(ctx, objectName, w))
	}
	return answers
}

// cleanUp ends a sequence. Were its object left, the next create would be refused.
func (c *twinCluster) cleanUp(ctx context.Context) {
	c.webhook.Handler = admission.HandlerFunc(func(context.Context, admission.Request) admission.Response { return admission.Allowed("") })
	_ = c.client.Delete(ctx, objectName)
}

// plainHandler returns controller-runtime's handler for the user's function. It adds what that sets to defaults.
func (c *twinCluster) plainHandler(defaults map[scalarAt]bool) admission.Handler {
	prototype, _ := c.Shape.Decode(jsontree.NewObject(nil).With("kind", jsontree.NewString(c.kind.Kind))) // any kind has that field
	return admission.WithCustomDefaulter(runtime.NewScheme(), prototype, watchedDefaulter{c.ratchet, defaults}).Handler
}

func (c *twinCluster) playPlain(ctx context.Context, writes ...clients.Write) plainRun {
	defaults := map[scalarAt]bool{}
	return plainRun{c.play(ctx, c.plainHandler(defaults), writes...), defaults}
}

// watchedDefaulter is the user's function, and notes the values that it sets.
type watchedDefaulter struct {
	ratchet
	set map[scalarAt]bool
}

func (d watchedDefaulter) Default(ctx context.Context, obj runtime.Object) (err error) {
	defer hook.Recover(ctx, "the defaulter", &err)
	before := jsontree.FromDecoded(obj)
	if err := d.Ratchet.Default(ctx, obj); err != nil {
		return err
	}
	after, err := jsontree.From(obj)
	for _, s := range gained(before, after) {
		d.set[s] = true
	}
	return err
}

// creatable takes out of obj what the API server refuses, and adds what it misses.
// The generator knows no CEL rule, and only some patterns.
func (c *twinCluster) creatable(ctx context.Context, obj *jsontree.Value) (*jsontree.Value, error) {
	obj = withoutAll(obj, jsontree.Fields("metadata", "namespace"))
	for attempts := 0; ; attempts++ {
		err := c.playPlain(ctx, clients.Write{Verb: clients.Create, Manager: "laws", Manifest: obj}).answers[0].Err
		var status apierrors.APIStatus
		if !errors.As(err, &status) || status.Status().Details == nil || attempts == 16 {
			return obj, err
		}
		before := obj
		for _, cause := range slices.Backward(status.Status().Details.Causes) {
			path, _ := jsontree.ParsePathIn(before, cause.Field) // the empty path changes nothing
			switch {
			case len(path) < 2:
			case before.At(path) != nil:
				obj = obj.WithAt(path, nil)
			default:
				obj = obj.WithAt(path, schemas.Value(&schemas.Dice{}, attempts, path[len(path)-1].Key, c.schema.At(path), c.Shape.At(path)))
			}
		}
		if jsontree.Equal(obj, before) {
			return obj, err
		}
	}
}
