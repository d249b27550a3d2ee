package apiserver

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"slices"
	"testing"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/discovery"
	"k8s.io/client-go/util/retry"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/controller/controllerutil"
)

// installCRD creates or updates crd and waits until each version is served from
// it. No status says when an update takes effect, so every version gets a
// printer column named for the CRD's content, which then shows in its lists.
func (s *Server) installCRD(ctx context.Context, crd *apiextensionsv1.CustomResourceDefinition, baseURL string) error {
	if c := crd.Spec.Conversion; c != nil && c.Webhook != nil && c.Webhook.ClientConfig != nil {
		url := baseURL + "/"
		if service := c.Webhook.ClientConfig.Service; service != nil && service.Path != nil {
			url = baseURL + *service.Path
		}
		c.Webhook.ClientConfig = &apiextensionsv1.WebhookClientConfig{URL: &url, CABundle: s.webhooks.caBundle}
	}
	spec, err := json.Marshal(crd.Spec)
	if err != nil {
		return err
	}
	column := fmt.Sprintf("%x", sha256.Sum256(spec))
	for i := range crd.Spec.Versions {
		v := &crd.Spec.Versions[i]
		v.AdditionalPrinterColumns = append(v.AdditionalPrinterColumns,
			apiextensionsv1.CustomResourceColumnDefinition{Name: column, Type: "string", JSONPath: ".kind"})
	}

	err = retry.RetryOnConflict(retry.DefaultBackoff, func() error {
		live := &apiextensionsv1.CustomResourceDefinition{ObjectMeta: metav1.ObjectMeta{Name: crd.Name}}
		_, err := controllerutil.CreateOrUpdate(ctx, s.client, live, func() error {
			crd.Spec.DeepCopyInto(&live.Spec)
			return nil
		})
		return err
	})
	if err != nil {
		return err
	}
	for _, v := range crd.Spec.Versions {
		if v.Served {
			if err := s.awaitColumn(ctx, column, crd.Spec.Group, v.Name, crd.Spec.Names.Plural); err != nil {
				return err
			}
		}
	}
	return nil
}

func (s *Server) awaitColumn(ctx context.Context, column, group, version, plural string) error {
	c, err := discovery.NewDiscoveryClientForConfig(s.Config())
	if err != nil {
		return err
	}
	return eventually(ctx, func(ctx context.Context) error {
		// A server that is filling its cache asks for a second's pause: poll instead.
		body, err := c.RESTClient().Get().AbsPath("apis", group, version, plural).MaxRetries(0).
			SetHeader("Accept", "application/json;as=Table;g=meta.k8s.io;v=v1").DoRaw(ctx)
		if err != nil {
			return fmt.Errorf("listing %s at %s: %w: %s", plural, version, err, body)
		}
		var table metav1.Table
		if err := json.Unmarshal(body, &table); err != nil {
			return err
		}
		if !slices.ContainsFunc(table.ColumnDefinitions, func(c metav1.TableColumnDefinition) bool { return c.Name == column }) {
			return fmt.Errorf("%s at %s are still served from the previous CRD", plural, version)
		}
		return nil
	})
}

// RemoveCRD deletes a CRD with its objects when the test ends. Each one that stays
// slows the server down.
func (s *Server) RemoveCRD(t testing.TB, name string) {
	t.Cleanup(func() {
		crd := &apiextensionsv1.CustomResourceDefinition{ObjectMeta: metav1.ObjectMeta{Name: name}}
		if err := client.IgnoreNotFound(s.client.Delete(context.Background(), crd)); err != nil {
			t.Errorf("cleaning up: %v", err)
		}
	})
}
