package memory

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/version"

	"github.com/kubeskew/skew/internal/cluster/memory/builtin"
	"github.com/kubeskew/skew/internal/cluster/memory/failure"
	"github.com/kubeskew/skew/internal/cluster/memory/registry"
	"github.com/kubeskew/skew/internal/release"
)

// discover answers a path that names no resource. Clients that ask for
// aggregated discovery fall back to these documents.
func (s *Server) discover(path string) (any, error) {
	switch parts := strings.Split(strings.Trim(path, "/"), "/"); {
	case len(parts) == 1 && parts[0] == "version":
		major, minor := registry.Linked.Major(), registry.Linked.Minor()
		return version.Info{Major: strconv.Itoa(int(major)), Minor: strconv.Itoa(int(minor)), GitVersion: fmt.Sprintf("v%d.%d.0+replay", major, minor)}, nil
	case len(parts) == 1 && parts[0] == "api":
		return metav1.APIVersions{TypeMeta: metav1.TypeMeta{Kind: "APIVersions"}, Versions: []string{"v1"}}, nil
	case parts[0] == "api":
		return s.resourceList(schema.GroupVersion{Version: parts[1]})
	case parts[0] != "apis":
		return nil, failure.NotModelled(fmt.Sprintf("the path %q", path), "only discovery and resources are served")
	case len(parts) == 1:
		return metav1.APIGroupList{TypeMeta: metav1.TypeMeta{APIVersion: "v1", Kind: "APIGroupList"}, Groups: s.groups()}, nil
	case len(parts) == 2:
		for _, group := range s.groups() {
			if group.Name == parts[1] {
				group.TypeMeta = metav1.TypeMeta{APIVersion: "v1", Kind: "APIGroup"}
				return group, nil
			}
		}
		return nil, errNotServed(parts[1], path)
	default:
		return s.resourceList(schema.GroupVersion{Group: parts[1], Version: parts[2]})
	}
}

// resources returns the built-in resources and then the custom ones, each by name.
func (s *Server) resources() []*release.Resource {
	var builtIn, custom []*release.Resource
	for _, kind := range builtin.All() {
		builtIn = append(builtIn, kind.Resource)
	}
	for _, crd := range s.CRDs {
		custom = append(custom, crd.Resource)
	}
	slices.SortFunc(custom, func(a, b *release.Resource) int {
		return cmp.Or(cmp.Compare(a.Kind.Group, b.Kind.Group), cmp.Compare(a.Name, b.Name))
	})
	return slices.Concat(builtIn, reviews, custom)
}

func (s *Server) groups() []metav1.APIGroup {
	var names []string
	served := map[string][]string{}
	for _, r := range s.resources() {
		for _, v := range r.Versions {
			name := r.Kind.Group
			if name == "" || !v.Served || slices.Contains(served[name], v.Name) {
				continue
			}
			if served[name] == nil {
				names = append(names, name)
			}
			served[name] = append(served[name], v.Name)
		}
	}
	var groups []metav1.APIGroup
	for _, name := range names {
		slices.SortFunc(served[name], func(a, b string) int { return version.CompareKubeAwareVersionStrings(b, a) })
		group := metav1.APIGroup{Name: name}
		for _, v := range served[name] {
			group.Versions = append(group.Versions, metav1.GroupVersionForDiscovery{GroupVersion: name + "/" + v, Version: v})
		}
		group.PreferredVersion = group.Versions[0]
		groups = append(groups, group)
	}
	return groups
}

func (s *Server) resourceList(gv schema.GroupVersion) (*metav1.APIResourceList, error) {
	list := &metav1.APIResourceList{TypeMeta: metav1.TypeMeta{APIVersion: "v1", Kind: "APIResourceList"}, GroupVersion: gv.String()}
	for _, r := range s.resources() {
		if r.Kind.Group != gv.Group || !r.Serves(gv.Version) {
			continue
		}
		list.APIResources = append(list.APIResources, metav1.APIResource{
			Name: r.Plural, SingularName: r.Singular, Kind: r.Kind.Kind, Namespaced: r.Namespaced,
			ShortNames: r.ShortNames, Categories: r.Categories,
			Verbs: metav1.Verbs{"delete", "deletecollection", "get", "list", "patch", "create", "update", "watch"},
		})
		subresource := metav1.APIResource{Name: r.Plural + "/status", Kind: r.Kind.Kind, Namespaced: r.Namespaced, Verbs: metav1.Verbs{"get", "patch", "update"}}
		if r.Version(gv.Version).Status {
			list.APIResources = append(list.APIResources, subresource)
		}
		if r.Version(gv.Version).Scale {
			subresource.Name, subresource.Group, subresource.Version, subresource.Kind = r.Plural+"/scale", "autoscaling", "v1", "Scale"
			list.APIResources = append(list.APIResources, subresource)
		}
	}
	switch {
	case len(list.APIResources) > 0:
		return list, nil
	case strings.Contains(gv.Version, "alpha"), strings.Contains(gv.Version, "beta"):
		return nil, errNoSuchPath() // A real server does not serve those either, unless it is told to.
	}
	return nil, errNotServed(gv.Group, gv.String())
}
