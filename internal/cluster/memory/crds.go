package memory

import (
	"bytes"
	"cmp"
	"encoding/json"
	"maps"
	"slices"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"

	"github.com/kubeskew/skew/internal/cluster/memory/builtin"
	"github.com/kubeskew/skew/internal/cluster/memory/failure"
	"github.com/kubeskew/skew/internal/cluster/memory/registry"
	"github.com/kubeskew/skew/internal/cluster/memory/store"
)

// crdResource can be read by clients. Only Install changes it.
const crdResource = "customresourcedefinitions." + apiextensionsv1.GroupName

// prepareCRDs puts the CRDs into the store for a request that is about to read them. They are
// large, and few operators ask.
func (s *Server) prepareCRDs(verb string) (err error) {
	if verb != "get" && verb != "list" && verb != "watch" {
		return failure.NotModelled("a write of a CRD", "CRDs come from the release's manifests")
	}
	s.storeCRDs.Do(func() {
		kind := builtin.ByName(crdResource)
		for _, name := range slices.Sorted(maps.Keys(s.CRDs)) {
			crd := s.CRDs[name].Object()
			crd.UID, crd.Status.AcceptedNames = registry.UID(kind.Resource, "", name, ""), crd.Spec.Names
			crd.Status.Conditions = []apiextensionsv1.CustomResourceDefinitionCondition{
				{Type: apiextensionsv1.NamesAccepted, Status: apiextensionsv1.ConditionTrue},
				{Type: apiextensionsv1.Established, Status: apiextensionsv1.ConditionTrue},
			}
			text, marshalErr := json.Marshal(crd)
			data, encodeErr := kind.Encode(text)
			if err = cmp.Or(err, marshalErr, encodeErr); err == nil && !bytes.Equal(data, s.Store.Get(kind.Key("", name)).Data) {
				s.Store.Put(store.Record{Key: kind.Key("", name), Data: data, Shipped: true})
			}
		}
	})
	return err
}
