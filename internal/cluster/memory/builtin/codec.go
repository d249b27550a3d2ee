package builtin

import (
	"bytes"
	"encoding/json"
	"io"
	"reflect"

	appsv1 "k8s.io/api/apps/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/runtime/serializer/protobuf"
	utiljson "k8s.io/apimachinery/pkg/util/json"
	"k8s.io/apiserver/pkg/storage"
)

// convertor is the scheme. The API server converts every object to an internal type
// and back, so it never asks for a conversion between two objects of one type.
type convertor struct{ runtime.ObjectConvertor }

func (c convertor) Convert(in, out, context any) error {
	from, isObject := in.(runtime.Object)
	if isObject && reflect.TypeOf(in) == reflect.TypeOf(out) {
		reflect.ValueOf(out).Elem().Set(reflect.ValueOf(from.DeepCopyObject()).Elem())
		return nil
	}
	return c.ObjectConvertor.Convert(in, out, context)
}

func (c convertor) ConvertToVersion(in runtime.Object, target runtime.GroupVersioner) (runtime.Object, error) {
	// The scheme looks for the target in the object's own API group only.
	if gv, ok := target.(schema.GroupVersion); ok && in.GetObjectKind().GroupVersionKind().Kind == coreEvent.Kind {
		out, err := creator{}.New(gv.WithKind(coreEvent.Kind))
		if err != nil {
			return nil, err
		}
		return out, c.Convert(in, out, nil)
	}
	return c.ObjectConvertor.ConvertToVersion(in, target)
}

// storageCodec stores objects as protobuf, as the API server does. That keeps raw
// fields byte for byte, and drops the difference between empty and absent.
type storageCodec struct{ *Kind }

func (storageCodec) Identifier() runtime.Identifier { return "builtin" }

func (c storageCodec) Encode(obj runtime.Object, w io.Writer) error {
	scheme, stored := catalog().scheme, c.kind
	if stored.Kind == coreEvent.Kind {
		stored = coreEvent
	}
	obj, err := convertor{scheme}.ConvertToVersion(obj, stored.GroupVersion())
	if err != nil {
		return err
	}
	return protobuf.NewSerializer(scheme, scheme).Encode(obj, w)
}

func (c storageCodec) Decode(data []byte, _ *schema.GroupVersionKind, into runtime.Object) (runtime.Object, *schema.GroupVersionKind, error) {
	scheme := catalog().scheme
	obj, kind, err := protobuf.NewSerializer(scheme, scheme).Decode(data, nil, into)
	if err == nil && obj != into {
		err = scheme.Convert(obj, into, nil)
	}
	scheme.Default(into)
	into.GetObjectKind().SetGroupVersionKind(c.kind)
	return into, kind, err
}

// rawDataAnnotation holds, outside the cluster, the exact text of a ControllerRevision's
// data. Controllers compare that byte for byte, and YAML would reorder it.
const rawDataAnnotation = "replay.kubeskew.github.io/data"

// Encode returns an object, given as JSON, as it is stored.
func (k *Kind) Encode(data []byte) ([]byte, error) {
	obj := k.empty()
	if err := utiljson.Unmarshal(data, obj); err != nil {
		return nil, err
	}
	if revision, ok := obj.(*appsv1.ControllerRevision); ok && revision.Annotations[rawDataAnnotation] != "" {
		revision.Data.Raw = []byte(revision.Annotations[rawDataAnnotation])
		delete(revision.Annotations, rawDataAnnotation)
	}
	catalog().scheme.Default(obj)
	if err := (storage.APIObjectVersioner{}).PrepareObjectForStorage(obj); err != nil {
		return nil, err
	}
	return runtime.Encode(storageCodec{k}, obj)
}

// Decode is the reverse of Encode.
func (k *Kind) Decode(stored []byte) (*unstructured.Unstructured, error) {
	obj, _, err := storageCodec{k}.Decode(stored, nil, k.empty())
	if err != nil {
		return nil, err
	}
	return k.Export(obj)
}

// Export returns an object of the kind's Go type as a fixture holds it.
func (k *Kind) Export(obj runtime.Object) (*unstructured.Unstructured, error) {
	obj.GetObjectKind().SetGroupVersionKind(k.kind)
	content, err := runtime.DefaultUnstructuredConverter.ToUnstructured(obj)
	if err != nil {
		return nil, err
	}
	if revision, ok := obj.(*appsv1.ControllerRevision); ok && revision.Data.Raw != nil {
		if recoded, _ := json.Marshal(content["data"]); !bytes.Equal(recoded, revision.Data.Raw) {
			err = unstructured.SetNestedField(content, string(revision.Data.Raw), "metadata", "annotations", rawDataAnnotation)
		}
	}
	return &unstructured.Unstructured{Object: content}, err
}

// creator makes objects that name their kind, as all do here: admission and the
// field manager take an object that names none for one of an internal type.
type creator struct{}

func (creator) New(kind schema.GroupVersionKind) (runtime.Object, error) {
	obj, err := catalog().scheme.New(kind)
	if err == nil {
		obj.GetObjectKind().SetGroupVersionKind(kind)
	}
	return obj, err
}
