// Package review is the HTTP side of a conversion webhook: it reads a
// ConversionReview, and writes the answer.
package review

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"regexp"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/webhook/conversion/metrics"

	"github.com/kubeskew/skew/internal/admission/hook"
	"github.com/kubeskew/skew/internal/jsontree"
)

// maxReviewBytes is the largest body that is read. The API server takes at
// most 3 MiB for one object from a client.
const maxReviewBytes = 32 << 20

// The two versions of ConversionReview have the same fields.
const (
	reviewV1      = "apiextensions.k8s.io/v1"
	reviewV1beta1 = "apiextensions.k8s.io/v1beta1"
)

// Handler answers a ConversionReview, v1 or v1beta1, with what the function makes of
// its objects. A panic that the function recovers with hook.Recover is logged and counted.
type Handler func(ctx context.Context, objects []*jsontree.Value, apiVersion string) ([]*jsontree.Value, error)

func (h Handler) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	if r.Method != http.MethodPost || r.Body == nil {
		http.Error(w, "POST a ConversionReview to this path", http.StatusMethodNotAllowed)
		return
	}
	body, err := readBody(r)
	var review *jsontree.Value
	if err == nil {
		review, err = parseReview(body)
	}
	if err != nil {
		refuse(w, body, err)
		return
	}
	req := review.Get("request")
	objects, err := h(hook.ReportPanics(r.Context(), countPanic), req.Get("objects").Items(), req.Get("desiredAPIVersion").Text())
	respond(w, review.Get("apiVersion").Text(), req.Get("uid").Text(), objects, err)
}

func respond(w http.ResponseWriter, apiVersion, uid string, objects []*jsontree.Value, err error) {
	status, _ := json.Marshal(Result(err)) // a Status always encodes

	// Put together by hand, since encoding/json would scan every object again.
	list := jsontree.NewList(objects)
	body := fmt.Appendf(make([]byte, 0, 256+list.Size()), `{"apiVersion":%s,"kind":"ConversionReview","response":{"uid":%s,"result":%s,"convertedObjects":`,
		jsontree.NewString(cmp.Or(apiVersion, reviewV1)), jsontree.NewString(uid), status)
	w.Header().Set("Content-Type", "application/json")
	_, _ = w.Write(append(list.Append(body), "}}\n"...)) // the API server reports a broken connection
}

// reviewHead finds the version and the uid, with which the API server's reviews begin.
var reviewHead = regexp.MustCompile(`^\{[^{]*"apiVersion":\s*"([\w./]+)"[^{]*"request":\s*\{[^{]*"uid":\s*"([\w-]*)"`)

const reviewHeadBytes = 1 << 10

// refuse answers a body that cannot be read. The API server drops the text of an
// HTTP error, so the reason reaches its client only inside a review.
func refuse(w http.ResponseWriter, body string, err error) {
	switch head := reviewHead.FindStringSubmatch(body[:min(len(body), reviewHeadBytes)]); {
	case head != nil:
		respond(w, head[1], head[2], nil, err)
	case errors.Is(err, errBodyTooLarge):
		http.Error(w, err.Error(), http.StatusRequestEntityTooLarge)
	default:
		http.Error(w, err.Error(), http.StatusBadRequest)
	}
}

func countPanic() { metrics.WebhookPanics.WithLabelValues().Inc() }

var errBodyTooLarge = fmt.Errorf("the review is over the limit of %d MiB; list fewer objects at a time", maxReviewBytes>>20)

// readBody returns the body of r. With an error, it returns at least its beginning.
func readBody(r *http.Request) (string, error) {
	limit, expected := int64(maxReviewBytes+1), max(r.ContentLength, 0)
	if expected > maxReviewBytes {
		limit, expected = reviewHeadBytes, 0
	}
	var body strings.Builder
	body.Grow(int(expected))
	_, err := io.CopyBuffer(&body, io.LimitReader(r.Body, limit), make([]byte, min(max(expected/4, 1<<10), 32<<10)))
	switch {
	case err != nil:
		return body.String(), fmt.Errorf("cannot read the body: %w", err)
	case r.ContentLength > maxReviewBytes || body.Len() > maxReviewBytes:
		return body.String(), errBodyTooLarge
	default:
		return body.String(), nil
	}
}

func parseReview(body string) (*jsontree.Value, error) {
	review, err := jsontree.ParseString(body)
	if err != nil {
		return nil, fmt.Errorf("cannot read the review: %w", err)
	}
	if apiVersion := cmp.Or(review.Get("apiVersion").Text(), reviewV1); apiVersion != reviewV1 && apiVersion != reviewV1beta1 {
		return nil, fmt.Errorf("the review's apiVersion is %.80q; list v1 first in the CRD's conversionReviewVersions", apiVersion)
	}
	req := review.Get("request")
	hasList := req.Get("objects").Kind() <= jsontree.Null || req.Get("objects").Kind() == jsontree.List
	if req.Kind() != jsontree.Object || !hasList {
		return nil, errors.New("the review has no request with a list of objects")
	}
	return review, nil
}

// Result returns the result of a review that ended with err, which may be nil.
func Result(err error) metav1.Status {
	if err != nil {
		return metav1.Status{Status: metav1.StatusFailure, Message: err.Error()}
	}
	return metav1.Status{Status: metav1.StatusSuccess}
}
