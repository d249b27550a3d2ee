package spark_test

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	admissionv1 "k8s.io/api/admission/v1"
	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/controller-runtime/pkg/manager"
	"sigs.k8s.io/controller-runtime/pkg/webhook"

	"github.com/kubeskew/skew/examples/spark"
	"github.com/kubeskew/skew/golden"
)

func Example() {
	var app spark.Application
	app.Spec.Driver.Template = &corev1.PodTemplateSpec{}
	fmt.Println(spark.NaiveValidate(&app))
	fmt.Println(spark.Validate(&app))

	spark.DeclareVersion(&app)
	fmt.Println(app.Spec.SparkVersion, spark.NaiveValidate(&app), spark.Validate(&app))
	// Output:
	// a pod template needs Spark 3.0.0 or later, and this version is older
	// spec.sparkVersion: Required value: a pod template needs version 3.0.0 or later: version is not declared
	// 3.0.0 <nil> <nil>
}

func TestServer(t *testing.T) {
	golden.Run(t, "testdata/server", golden.Admission(spark.Validator{}))
}

func TestClient(t *testing.T) {
	golden.Run(t, "testdata/client", golden.Typed(func(app spark.Application) (spark.Application, error) {
		spark.DeclareVersion(&app)
		return app, nil
	}))
}

// serverOnly is a manager that has a webhook server and no cluster.
type serverOnly struct {
	manager.Manager
	server webhook.Server
}

func (m serverOnly) GetWebhookServer() webhook.Server { return m.server }

func TestRegisteredWebhook(t *testing.T) {
	mgr := serverOnly{server: webhook.NewServer(webhook.Options{})}
	spark.SetupWebhookWithManager(mgr)

	const app = `{"spec": {"driver": {"template": {}}}}`
	for name, tc := range map[string]struct {
		request  string
		code     int32
		warnings int
	}{
		"create":        {`"operation": "CREATE", "object": ` + app, http.StatusForbidden, 0},
		"update":        {`"operation": "UPDATE", "object": ` + app + `, "oldObject": ` + app, http.StatusOK, 1},
		"no old object": {`"operation": "UPDATE", "object": ` + app, http.StatusBadRequest, 0},
		"delete":        {`"operation": "DELETE", "oldObject": ` + app, http.StatusOK, 0},
		"a number":      {`"operation": "CREATE", "object": {"spec": {"sparkVersion": 4.20}}`, http.StatusBadRequest, 0},
	} {
		t.Run(name, func(t *testing.T) {
			body := `{"apiVersion": "admission.k8s.io/v1", "kind": "AdmissionReview", "request": {` + tc.request + `}}`
			req := httptest.NewRequest(http.MethodPost, spark.WebhookPath, strings.NewReader(body))
			req.Header.Set("Content-Type", "application/json")
			rec := httptest.NewRecorder()
			mgr.server.WebhookMux().ServeHTTP(rec, req)

			var review admissionv1.AdmissionReview
			if err := json.Unmarshal(rec.Body.Bytes(), &review); err != nil {
				t.Fatal(err)
			}
			if got := review.Response; got.Result.Code != tc.code || len(got.Warnings) != tc.warnings {
				t.Errorf("got %s, want code %d and %d warnings", rec.Body, tc.code, tc.warnings)
			}
		})
	}
}
