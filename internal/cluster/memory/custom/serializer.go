package custom

import (
	"fmt"
	"slices"

	autoscalingv1 "k8s.io/api/autoscaling/v1"
	"k8s.io/apiextensions-apiserver/pkg/crdserverscheme"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/runtime/serializer/json"
	"k8s.io/apimachinery/pkg/runtime/serializer/protobuf"
	"k8s.io/apimachinery/pkg/runtime/serializer/versioning"
	utilruntime "k8s.io/apimachinery/pkg/util/runtime"
)

// goTypes has the Go types that are sent beside custom resources: Status, WatchEvent and Scale.
var goTypes = func() *runtime.Scheme {
	s := runtime.NewScheme()
	metav1.AddToGroupVersion(s, schema.GroupVersion{Version: "v1"})
	utilruntime.Must(autoscalingv1.AddToScheme(s))
	return s
}()

// objectTyper takes an unstructured object to be of the kind that it names.
type objectTyper struct{ runtime.ObjectTyper }

var typer = objectTyper{crdserverscheme.NewUnstructuredObjectTyper()}

func (t objectTyper) ObjectKinds(obj runtime.Object) ([]schema.GroupVersionKind, bool, error) {
	if _, ok := obj.(runtime.Unstructured); ok {
		return t.ObjectTyper.ObjectKinds(obj)
	}
	return goTypes.ObjectKinds(obj)
}

func textSerializer(options json.SerializerOptions) runtime.Serializer {
	return json.NewSerializerWithOptions(json.DefaultMetaFactory, schemas{}, typer, options)
}

// textFormats are those of a custom resource. Its metadata alone can also be had as protobuf.
var (
	textFormats = []runtime.SerializerInfo{{
		MediaType: runtime.ContentTypeJSON, MediaTypeType: "application", MediaTypeSubType: "json", EncodesAsText: true,
		Serializer:       textSerializer(json.SerializerOptions{}),
		StrictSerializer: textSerializer(json.SerializerOptions{Strict: true}),
		StreamSerializer: &runtime.StreamSerializerInfo{EncodesAsText: true, Serializer: textSerializer(json.SerializerOptions{}), Framer: json.Framer},
	}, {
		MediaType: runtime.ContentTypeYAML, MediaTypeType: "application", MediaTypeSubType: "yaml", EncodesAsText: true,
		Serializer:       textSerializer(json.SerializerOptions{Yaml: true}),
		StrictSerializer: textSerializer(json.SerializerOptions{Yaml: true, Strict: true}),
	}}
	allFormats = slices.Concat(textFormats, []runtime.SerializerInfo{{
		MediaType: runtime.ContentTypeProtobuf, MediaTypeType: "application", MediaTypeSubType: "vnd.kubernetes.protobuf",
		Serializer:       protobuf.NewSerializer(schemas{}, typer),
		StrictSerializer: protobuf.NewSerializer(schemas{}, typer),
		StreamSerializer: &runtime.StreamSerializerInfo{Serializer: protobuf.NewRawSerializer(schemas{}, typer), Framer: protobuf.LengthDelimitedFramer},
	}})
)

// SupportedMediaTypes implements runtime.NegotiatedSerializer.
func (schemas) SupportedMediaTypes() []runtime.SerializerInfo { return allFormats }

// EncoderForVersion implements runtime.NegotiatedSerializer. The registry has
// converted the object already.
func (schemas) EncoderForVersion(encoder runtime.Encoder, gv runtime.GroupVersioner) runtime.Encoder {
	return runtime.WithVersionEncoder{Version: gv, Encoder: encoder, ObjectTyper: typer}
}

// DecoderToVersion implements runtime.NegotiatedSerializer. It prunes, then defaults.
func (s schemas) DecoderToVersion(decoder runtime.Decoder, gv runtime.GroupVersioner) runtime.Decoder {
	return versioning.NewCodec(nil, pruningDecoder{decoder, s}, runtime.UnsafeObjectConvertor(goTypes), goTypes, goTypes, s, nil, gv, "custom")
}

type pruningDecoder struct {
	decoder runtime.Decoder
	schemas schemas
}

// Decode adds the pruned fields to the complaints of a strict decoder.
func (d pruningDecoder) Decode(data []byte, defaults *schema.GroupVersionKind, into runtime.Object) (runtime.Object, *schema.GroupVersionKind, error) {
	obj, kind, err := d.decoder.Decode(data, defaults, into)
	var complaints []error
	if strict, ok := runtime.AsStrictDecodingError(err); ok && obj != nil {
		complaints = strict.Errors()
	} else if err != nil {
		return nil, kind, err
	}
	u, ok := obj.(*unstructured.Unstructured)
	if !ok {
		return obj, kind, err
	}
	unknown, err := d.schemas.coerce(u, false)
	if err != nil {
		return nil, kind, err
	}
	for _, path := range unknown {
		complaints = append(complaints, fmt.Errorf(`unknown field "%s"`, path))
	}
	if text, ok := d.decoder.(*json.Serializer); ok && text.IsStrict() && len(complaints) > 0 {
		return obj, kind, runtime.NewStrictDecodingError(complaints)
	}
	return obj, kind, nil
}
