package manifest

import (
	"fmt"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	utiljson "k8s.io/apimachinery/pkg/util/json"
)

// A Document is one Kubernetes object of a manifest. It is held as JSON, which
// takes a tenth of the memory that the decoded object does.
type Document struct {
	// JSON is the object in compact form, with sorted keys.
	JSON []byte
	Kind schema.GroupVersionKind
	// Namespace, Name and UID are those in the object's metadata.
	Namespace, Name, UID string
	Source               Source
}

// NewDocument returns the document for an object that a program has made.
func NewDocument(obj *unstructured.Unstructured, source Source) (Document, error) {
	data, err := utiljson.Marshal(obj.Object)
	return Document{
		JSON: data, Kind: obj.GroupVersionKind(), Source: source,
		Namespace: obj.GetNamespace(), Name: obj.GetName(), UID: string(obj.GetUID()),
	}, err
}

// Object returns a new copy of the object. Its numbers are int64 or float64.
func (d Document) Object() *unstructured.Unstructured {
	obj := &unstructured.Unstructured{}
	_ = utiljson.Unmarshal(d.JSON, &obj.Object) // It was encoded from an object.
	return obj
}

// Stored reports whether the object comes from a cluster, and is not a manifest
// that is still to be applied.
func (d Document) Stored() bool { return d.UID != "" }

// Source is where a document came from. The zero value stands for no file.
type Source struct {
	File     string
	Document int    // counted from 1
	Line     int    // where the document starts, counted from 1
	Item     string `json:",omitempty"` // such as ", items[2]", for a member of a list
	// Template is the file of a Helm chart that the document was rendered from, as Helm names
	// it: "widgets/crds/widget.yaml". It is empty for any other document.
	Template string `json:",omitempty"`
	// AsksCluster is set if that template may give another result in a cluster, as one that calls lookup does.
	AsksCluster bool `json:",omitempty"`
}

// String returns "name: document 3 (line 40)", followed by the item.
func (s Source) String() string {
	return fmt.Sprintf("%s: document %d (line %d)%s", s.File, s.Document, s.Line, s.Item)
}

func (s Source) item(i int) Source {
	s.Item += fmt.Sprintf(", items[%d]", i)
	return s
}
