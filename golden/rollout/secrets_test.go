package rollout_test

import (
	"context"
	"encoding/base64"
	"fmt"
	"strings"
	"testing"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/builder"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/manager"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"

	"github.com/kubeskew/skew/golden/rollout"
)

const password = "c4n4ry\"<c4n4ry>\nc4n4ry"

func secret(name, value string) *corev1.Secret {
	return &corev1.Secret{ObjectMeta: metav1.ObjectMeta{Namespace: "default", Name: name}, Data: map[string][]byte{"password": []byte(value)}}
}

// careless returns an operator whose reconcile is fn.
func careless(fn func(context.Context, client.Client) error) rollout.Operator {
	return rollout.Operator{Manifests: []byte(appCRD), Setup: func(mgr manager.Manager) error {
		return builder.ControllerManagedBy(mgr).For(emptyApp()).Complete(reconcile.Func(func(ctx context.Context, _ reconcile.Request) (reconcile.Result, error) {
			return reconcile.Result{}, fn(ctx, mgr.GetClient())
		}))
	}}
}

func TestNoReportHoldsASecretsValue(t *testing.T) {
	t.Parallel()
	fixture, err := rollout.Record(t.Context(), release(), secret("db", password), parse(sampleApp))
	must(t, err)
	for name, tc := range map[string]struct {
		reconcile func(context.Context, client.Client) error
		want      string
	}{
		"in an error": {func(context.Context, client.Client) error {
			return fmt.Errorf("login: %q, %v, %s", password, []byte(password), base64.StdEncoding.EncodeToString([]byte(password)))
		}, `login: "<hidden>", <hidden>, <hidden>`},
		"in a panic": {func(context.Context, client.Client) error { panic("login: " + password) }, "login: <hidden>"},
		"of a Secret that is new": {func(ctx context.Context, c client.Client) error {
			return fmt.Errorf("login: fresh-c4n4ry: %v", client.IgnoreAlreadyExists(c.Create(ctx, secret("new", "fresh-c4n4ry"))) == nil)
		}, "login: <hidden>: true"},
		"copied into a pod template": {func(ctx context.Context, c client.Client) error {
			web := &appsv1.Deployment{}
			if err := c.Get(ctx, client.ObjectKey{Namespace: "default", Name: "web"}, web); err != nil {
				return client.IgnoreNotFound(err)
			}
			web.Spec.Template.Spec.Containers[0].Env = []corev1.EnvVar{{Name: "PASSWORD", Value: password}}
			return c.Update(ctx, web)
		}, `{"name":"PASSWORD","value":"<hidden>"}`},
		"of a Secret that is refused": {func(ctx context.Context, c client.Client) error {
			refused := secret("refused", "other/c4n4ry")
			refused.Labels = map[string]string{"password": "other/c4n4ry"}
			return c.Create(ctx, refused)
		}, "Invalid value: <hidden>"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			report, err := rollout.Upgrade(t.Context(), fixture, careless(tc.reconcile))
			must(t, err)
			if got := fmt.Sprint(report.Findings, report.Warnings); strings.Contains(got, "c4n4ry") || !strings.Contains(got, tc.want) {
				t.Errorf("got %s, want %s and no password", got, tc.want)
			}
			if _, err := rollout.Record(t.Context(), careless(tc.reconcile), secret("db", password), parse(sampleApp)); err != nil && strings.Contains(err.Error(), "c4n4ry") {
				t.Errorf("Record says the password: %v", err)
			}
		})
	}
}
