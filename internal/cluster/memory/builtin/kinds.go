// Package builtin serves the built-in kinds of client-go's scheme.
//
// Their defaults and validation live in k8s.io/kubernetes, which cannot be imported.
// Every kind gets the generic registry, with its rules for metadata, status and
// generation. The kinds that controllers create also get their defaults and their
// immutable fields, which the differential tests compare with a real server's.
package builtin

import (
	"cmp"
	"maps"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"sync"

	corev1 "k8s.io/api/core/v1"
	eventsv1 "k8s.io/api/events/v1"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/runtime/serializer"
	utilruntime "k8s.io/apimachinery/pkg/util/runtime"
	"k8s.io/apimachinery/pkg/util/sets"
	kubeversion "k8s.io/apimachinery/pkg/version"
	clientgoscheme "k8s.io/client-go/kubernetes/scheme"

	"github.com/kubeskew/skew/internal/release"
)

func kinds(names string) sets.Set[string] { return sets.New(strings.Fields(names)...) }

// What a Go type does not tell of its kind.
var (
	hasGeneration = kinds(`Pod PodTemplate ReplicationController ReplicaSet Deployment StatefulSet DaemonSet Job CronJob
		PodDisruptionBudget Ingress IngressClass NetworkPolicy EndpointSlice PriorityClass FlowSchema PriorityLevelConfiguration
		MutatingWebhookConfiguration ValidatingWebhookConfiguration
		MutatingAdmissionPolicy MutatingAdmissionPolicyBinding ValidatingAdmissionPolicy ValidatingAdmissionPolicyBinding`)
	scalable             = kinds(`Deployment StatefulSet ReplicaSet ReplicationController`)
	needsResourceVersion = kinds(`Lease PodDisruptionBudget RuntimeClass MutatingWebhookConfiguration ValidatingWebhookConfiguration`)
	createdByUpdate      = kinds(`Lease Service Endpoints Event LimitRange Role RoleBinding ClusterRole ClusterRoleBinding RuntimeClass`)
	returnedByDelete     = kinds(`Pod PodTemplate Service ServiceAccount ResourceQuota PersistentVolume PersistentVolumeClaim StorageClass`)
	orphansByDefault     = kinds(`Job ReplicationController`)
	// An update of any other kind may pass here and be refused on a cluster.
	hasRules = kinds(`Pod Deployment ReplicaSet DaemonSet StatefulSet ControllerRevision Job CronJob Service Secret ConfigMap
		PersistentVolumeClaim PodDisruptionBudget ServiceAccount Role RoleBinding ClusterRole ClusterRoleBinding Lease Namespace`)
	// These are stored nowhere, or only as part of another kind.
	notStored = kinds(`ComponentStatus`)
)

// selectable lists the fields that a field selector may name, besides name and namespace.
var selectable = map[string][]string{
	"Pod":       {"spec.nodeName", "spec.restartPolicy", "spec.schedulerName", "spec.serviceAccountName", "status.phase", "status.podIP"},
	"Service":   {"spec.clusterIP", "spec.type"},
	"Secret":    {"type"},
	"Job":       {successful},
	"Namespace": {"status.phase"},
	"Event":     {"reason", "type", "involvedObject.kind", "involvedObject.namespace", "involvedObject.name", "involvedObject.uid"},
}

// successful selects Jobs by status.succeeded.
const successful = "status.successful"

// Kind is a built-in kind, which is served at its newest stable version.
type Kind struct {
	*release.Resource
	kind schema.GroupVersionKind
}

// catalog is built on first use. Its scheme is not client-go's own, which programs add to.
var catalog = sync.OnceValue(func() *kindCatalog {
	c := &kindCatalog{scheme: runtime.NewScheme(), byKind: map[schema.GroupKind]*Kind{}, byResource: map[string]*Kind{}}
	utilruntime.Must(clientgoscheme.AddToScheme(c.scheme))
	utilruntime.Must(apiextensionsv1.AddToScheme(c.scheme))
	utilruntime.Must(c.scheme.AddConversionFunc(&corev1.Event{}, &eventsv1.Event{}, convertEvent))
	utilruntime.Must(c.scheme.AddConversionFunc(&eventsv1.Event{}, &corev1.Event{}, convertEvent))
	metav1.AddToGroupVersion(c.scheme, schema.GroupVersion{Version: "v1"})
	c.codecs = serializer.NewCodecFactory(c.scheme)
	stable := regexp.MustCompile(`^v\d+$`)
	for gvk, goType := range c.scheme.AllKnownTypes() {
		_, hasMeta := goType.FieldByName("ObjectMeta")
		stored := hasMeta && c.scheme.Recognizes(gvk.GroupVersion().WithKind(gvk.Kind+"List")) && !notStored.Has(gvk.Kind)
		older := c.byKind[gvk.GroupKind()]
		if stored && stable.MatchString(gvk.Version) && (older == nil || kubeversion.CompareKubeAwareVersionStrings(gvk.Version, older.Storage) > 0) {
			c.add(gvk, goType)
		}
	}
	return c
})

type kindCatalog struct {
	scheme     *runtime.Scheme
	codecs     serializer.CodecFactory
	byKind     map[schema.GroupKind]*Kind
	byResource map[string]*Kind
}

func (c *kindCatalog) add(gvk schema.GroupVersionKind, goType reflect.Type) {
	plural, singular := meta.UnsafeGuessKindToResource(gvk)
	_, hasStatus := goType.FieldByName("Status")
	k := &Kind{kind: gvk, Resource: &release.Resource{
		Name: plural.GroupResource().String(), Table: plural.GroupResource().String(), Kind: gvk.GroupKind(),
		Plural: plural.Resource, Singular: singular.Resource, Namespaced: !release.IsClusterScoped(gvk.Kind), Storage: gvk.Version,
		Versions: []*release.Version{{Name: gvk.Version, Served: true, Status: hasStatus, Scale: scalable.Has(gvk.Kind)}},
	}}
	if gvk.Kind == coreEvent.Kind {
		k.Table = k.Plural // Two API groups show the same objects.
	}
	c.byKind[k.Kind], c.byResource[k.Name] = k, k
	c.scheme.AddTypeDefaultingFunc(reflect.New(goType).Interface().(runtime.Object), setDefaults)
	utilruntime.Must(c.scheme.AddFieldLabelConversionFunc(gvk, func(label, value string) (string, string, error) {
		if slices.Contains(selectable[gvk.Kind], label) {
			return label, value, nil
		}
		return runtime.DefaultMetaV1FieldSelectorConversion(label, value)
	}))
}

// All returns the kinds in the order of their names.
func All() []*Kind {
	return slices.SortedFunc(maps.Values(catalog().byResource), func(a, b *Kind) int { return cmp.Compare(a.Name, b.Name) })
}

// ByName returns the kind of a resource such as "jobs.batch", or nil.
func ByName(resource string) *Kind { return catalog().byResource[resource] }

// ByKind returns the kind if it is served at that version, or nil.
func ByKind(kind schema.GroupVersionKind) *Kind {
	if k := catalog().byKind[kind.GroupKind()]; k != nil && k.kind == kind {
		return k
	}
	return nil
}

// HasGroup reports whether kube-apiserver has an API group, whether or not it is served here.
func HasGroup(group string) bool {
	return catalog().scheme.IsGroupRegistered(group) || group == "apiregistration.k8s.io"
}

// HasRules reports whether the rules that an update of the kind commonly meets are known here.
func (k *Kind) HasRules() bool { return hasRules.Has(k.kind.Kind) }

func (k *Kind) empty() runtime.Object { return newObject(k.kind) }

func newObject(kind schema.GroupVersionKind) runtime.Object {
	obj, err := creator{}.New(kind)
	utilruntime.Must(err) // The kind came from the scheme.
	return obj
}
