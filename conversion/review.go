package conversion

import (
	"context"
	"errors"
	"fmt"
	"strings"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/kubeskew/skew/internal/admission/review"
	"github.com/kubeskew/skew/internal/jsontree"
)

// maxAnswerBytes bounds the converted objects of one review. Kept fields are
// compressed, so they can be a thousand times the size of the request.
const maxAnswerBytes = 128 << 20

// Review answers a ConversionReview's request. The objects may be of different
// versions. If one cannot be converted, the result is a failure that names it.
//
// Unlike [Converter.Convert], it does not fail for an object whose kept fields are too
// large for its annotations, if the CRD shows that the result is not stored. That object
// is marked as incomplete, so that it can be listed but not written.
func (c *Converter) Review(ctx context.Context, req *apiextensionsv1.ConversionRequest) *apiextensionsv1.ConversionResponse {
	if req == nil {
		return &apiextensionsv1.ConversionResponse{Result: review.Result(errors.New("the review has no request"))}
	}
	converted, err := c.answerAll(ctx, req)
	return &apiextensionsv1.ConversionResponse{UID: req.UID, ConvertedObjects: converted, Result: review.Result(err)}
}

func (c *Converter) answerAll(ctx context.Context, req *apiextensionsv1.ConversionRequest) ([]runtime.RawExtension, error) {
	if c == nil || c.lossy == nil {
		return nil, errEmpty
	}
	converted := make([]runtime.RawExtension, len(req.Objects))
	room := maxAnswerBytes
	for i, raw := range req.Objects {
		obj, err := jsontree.ParseObject(raw.Raw)
		if raw.Raw == nil && raw.Object != nil {
			obj, err = jsontree.From(raw.Object)
		}
		if err != nil {
			return nil, fmt.Errorf("cannot read objects[%d]: %w", i, err)
		}
		if obj, err = c.answer(ctx, obj, req.DesiredAPIVersion, &room); err != nil {
			return nil, err
		}
		converted[i].Raw = obj.JSON()
	}
	return converted, nil
}

// answer converts one object of a review, and takes its size off the room that is left.
func (c *Converter) answer(ctx context.Context, obj *jsontree.Value, apiVersion string, room *int) (*jsontree.Value, error) {
	if err := ctx.Err(); err != nil {
		return nil, fmt.Errorf("cannot convert %s: %w", describe(obj), err)
	}
	version, ok := strings.CutPrefix(apiVersion, c.kind.Group+"/")
	if !ok {
		return nil, fmt.Errorf("cannot convert %s: desiredAPIVersion is %q; expected a version of %s", describe(obj), apiVersion, c.kind.Group)
	}
	to, err := c.version(version)
	if err == nil {
		err = c.checkWeight(obj)
	}
	if err != nil {
		return nil, fmt.Errorf("cannot convert %s: %w", describe(obj), err)
	}
	converted, err := c.open(obj).objectToRead(ctx, to)
	*room -= converted.Size()
	if *room < 0 {
		return nil, fmt.Errorf("cannot convert %s: the converted objects take over %d MiB; list fewer at a time", describe(obj), maxAnswerBytes>>20)
	}
	return converted, err
}
