package release

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"

	admissionv1 "k8s.io/api/admission/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/webhook/admission"
)

// Handler returns an admission handler that posts each request to a path of
// webhooks, in process, so that a test covers the registration too.
func Handler(webhooks http.Handler, path string) admission.Handler {
	return admission.HandlerFunc(func(ctx context.Context, req admission.Request) admission.Response {
		review := admissionv1.AdmissionReview{
			TypeMeta: metav1.TypeMeta{APIVersion: "admission.k8s.io/v1", Kind: "AdmissionReview"},
			Request:  &req.AdmissionRequest,
		}
		body, err := json.Marshal(review)
		if err != nil {
			return admission.Errored(http.StatusBadRequest, err)
		}
		post := httptest.NewRequestWithContext(ctx, http.MethodPost, path, bytes.NewReader(body))
		post.Header.Set("Content-Type", "application/json")
		rec := httptest.NewRecorder()
		webhooks.ServeHTTP(rec, post)
		if err := json.Unmarshal(rec.Body.Bytes(), &review); err != nil || review.Response == nil {
			return admission.Errored(http.StatusInternalServerError, fmt.Errorf("%s answered %q", path, rec.Body))
		}
		return admission.Response{AdmissionResponse: *review.Response}
	})
}
