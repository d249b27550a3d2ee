package replay

import (
	"errors"
	"fmt"
	"maps"
	"net/http"
	"slices"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kubeskew/skew/golden/replay/internal/server"
	"github.com/kubeskew/skew/golden/replay/internal/webhook"
	"github.com/kubeskew/skew/internal/manifest"
)

// Release is one release of an operator, as the API server meets it.
type Release struct {
	// Name stands for the release in messages.
	Name string

	// Manifests is YAML or JSON as shipped. CRDs and webhook configurations
	// count, and a Namespace gives its labels to namespace selectors. Other
	// kinds are ignored.
	Manifests []byte

	// Webhooks serves, in process, the paths that the manifests name: hosts,
	// ports and certificates play no part. A panic or a 404 is a failed call,
	// as on a cluster. A handler that forwards calls answers 502 Bad Gateway
	// when it cannot, as httputil.ReverseProxy does; see [ErrUnreachable].
	//
	// If it is nil, admission webhooks are skipped, and a request that needs a
	// conversion webhook fails.
	Webhooks http.Handler
}

// parsed is a release that has been read.
type parsed struct {
	name      string
	crds      map[string]*server.Definition
	hooks     *webhook.Set
	admission []manifest.Document // what hooks was made from
}

var crdKind = apiextensionsv1.SchemeGroupVersion.WithKind("CustomResourceDefinition")

// parse reads a release. Messages use anonymous if it has no name.
func parse(r Release, anonymous string, compiler *server.Compiler, observe func(webhook.Call)) (*parsed, error) {
	p := &parsed{name: anonymous, crds: map[string]*server.Definition{}}
	if r.Name != "" {
		p.name = "release " + r.Name
	}
	docs, err := manifest.Read(p.name, r.Manifests)
	if err != nil {
		return nil, err
	}
	config := webhook.NewConfig()
	for _, doc := range docs {
		var counts bool
		switch gvk := doc.Object.GroupVersionKind(); {
		case gvk == crdKind:
			p.crds[doc.Object.GetName()], err = compiler.Compile(doc.JSON)
		case gvk.GroupKind() == crdKind.GroupKind():
			err = fmt.Errorf("apiVersion: %s is no longer served: use %s", gvk.GroupVersion(), crdKind.GroupVersion())
		default:
			counts, err = config.Add(doc)
		}
		if err != nil {
			return nil, fmt.Errorf("%s: %w", doc.Source, err)
		}
		if counts {
			p.admission = append(p.admission, doc)
		}
	}
	if len(p.crds) == 0 {
		return nil, fmt.Errorf("%s has no CustomResourceDefinition: put the CRDs in Release.Manifests", p.name)
	}
	p.hooks, err = webhook.NewSet(config, r.Webhooks, observe)
	return p, err
}

// crdSet is the CRDs of a cluster, by name.
type crdSet map[string]server.Installed

// with returns the CRDs after those of p have been applied, and the API
// server's reason for each that it refuses. A CRD that p lacks stays.
func (s crdSet) with(p *parsed) (next crdSet, refused map[string]error) {
	next, refused = crdSet{}, map[string]error{}
	maps.Copy(next, s)
	for _, name := range slices.Sorted(maps.Keys(p.crds)) {
		installed, err := p.crds[name].Admit(s[name])
		if other, taken := next.defining(p.crds[name].Kind()); err == nil && taken && other.CRD.Name != name {
			err = fmt.Errorf("%s: spec.names.kind: %s already defines %s: remove one of the two", name, other.CRD.Name, other.Kind())
		}
		if err != nil {
			refused[name] = err
			continue
		}
		next[name] = installed
	}
	return next, refused
}

// install is with for a release that must be accepted whole.
func (s crdSet) install(p *parsed) (crdSet, error) {
	next, refused := s.with(p)
	var errs []error
	for _, name := range slices.Sorted(maps.Keys(refused)) {
		errs = append(errs, refused[name])
	}
	if err := errors.Join(errs...); err != nil {
		return nil, fmt.Errorf("installing %s: %w", p.name, err)
	}
	return next, nil
}

func (s crdSet) defining(kind schema.GroupKind) (server.Installed, bool) {
	for _, crd := range s {
		if crd.Kind() == kind {
			return crd, true
		}
	}
	return server.Installed{}, false
}
