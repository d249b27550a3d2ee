package manifest

import (
	"fmt"
	"reflect"
	"strings"
)

const (
	crdGroup = "apiextensions.k8s.io"
	crdKind  = "CustomResourceDefinition"
)

// CRDs returns the CustomResourceDefinitions among docs, each once. It is an
// error if two of one name differ in spec: whichever won, the other would go
// unchecked. For the same reason it is an error if the kind of a CRD or of a
// webhook configuration is misspelt, and would pass for some other kind.
func CRDs(docs []Document) ([]Document, error) {
	var crds []Document
	byName := map[string]Document{}
	for _, doc := range docs {
		if want := intendedKind(doc); want != doc.Object.GetKind() {
			return nil, fmt.Errorf("%s: kind: no API server knows %q: use %s", doc.Source, doc.Object.GetKind(), want)
		}
		if doc.Object.GetKind() != crdKind {
			continue
		}
		name := doc.Object.GetName()
		switch first, seen := byName[name]; {
		case doc.Object.GetAPIVersion() != crdGroup+"/v1":
			return nil, fmt.Errorf("%s: apiVersion: no API server takes a CRD in %s: use %s/v1", doc.Source, doc.Object.GetAPIVersion(), crdGroup)
		case !seen:
			byName[name], crds = doc, append(crds, doc)
		case !reflect.DeepEqual(first.Object.Object["spec"], doc.Object.Object["spec"]):
			return nil, fmt.Errorf("%s: the CRD %s differs from the one in %s: pass one release at a time, with any patches applied", doc.Source, name, first.Source)
		}
	}
	return crds, nil
}

// intendedKind returns the kind of doc as an API server spells it.
func intendedKind(doc Document) string {
	gvk := doc.Object.GroupVersionKind()
	if gvk.Group == crdGroup {
		return crdKind
	}
	if gvk.Group == "admissionregistration.k8s.io" {
		for _, class := range []string{"Mutating", "Validating"} {
			if strings.Contains(strings.ToLower(gvk.Kind), strings.ToLower(class+"Webhook")) {
				return class + "WebhookConfiguration"
			}
		}
	}
	return gvk.Kind
}
