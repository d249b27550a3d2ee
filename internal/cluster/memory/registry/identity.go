package registry

import (
	"context"
	"crypto/sha256"
	"fmt"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apiserver/pkg/endpoints/request"
	genericregistry "k8s.io/apiserver/pkg/registry/generic/registry"

	"github.com/kubeskew/skew/internal/release"
)

// UID returns the uid of an object, given that of the last one of its name, if any.
// A controller may put a uid into a label or a hash, so the same steps must give the
// same uid from the start.
func UID(r *release.Resource, namespace, name, previous string) types.UID {
	if namespace != "" {
		name = namespace + "/" + name
	}
	sum := sha256.Sum256(fmt.Appendf(nil, "%s %s %s%s", r.Kind.Group, r.Kind.Kind, name, previous))
	return types.UID(fmt.Sprintf("%x-%x-%x-%x-%x", sum[:4], sum[4:6], sum[6:8], sum[8:10], sum[10:16]))
}

type generatedNameKey struct{}

// WithGeneratedName marks a create whose object came without a name.
func WithGeneratedName(ctx context.Context) context.Context {
	return context.WithValue(ctx, generatedNameKey{}, true)
}

// Identify is a registry's BeginCreate. It replaces the random uid, and the random
// end of a generated name, with ones that follow from the steps so far.
func (b *Backend) Identify(ctx context.Context, obj runtime.Object, _ *metav1.CreateOptions) (genericregistry.FinishFunc, error) {
	object, err := meta.Accessor(obj)
	if err != nil {
		return nil, err
	}
	var namespace string
	if b.Resource.Namespaced {
		namespace = request.NamespaceValue(ctx)
	}
	if ctx.Value(generatedNameKey{}) != nil && object.GetGenerateName() != "" {
		object.SetName(b.unusedName(namespace, object.GetName()))
	}
	previous := b.Store.Deleted(b.Resource.Key(namespace, object.GetName()))
	object.SetUID(UID(b.Resource, namespace, object.GetName(), previous))
	return func(context.Context, bool) {}, nil
}

// unusedName returns the first name of a fixed series that no object has or had.
func (b *Backend) unusedName(namespace, random string) string {
	const alphabet, suffixLength = "bcdfghjklmnpqrstvwxz2456789", 5 // the API server's
	base := random[:len(random)-suffixLength]
	for i := 0; ; i++ {
		sum := sha256.Sum256(fmt.Appendf(nil, "%s %d", b.Resource.Key(namespace, base), i))
		name := []byte(base)
		for _, n := range sum[:suffixLength] {
			name = append(name, alphabet[int(n)%len(alphabet)])
		}
		if key := b.Resource.Key(namespace, string(name)); b.Store.Get(key).Data == nil && b.Store.Deleted(key) == "" {
			return string(name)
		}
	}
}
