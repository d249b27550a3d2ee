package server

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/version"

	"github.com/kubeskew/skew/golden/replay/internal/webhook"
)

// discover answers a path that names no resource. Clients that ask for
// aggregated discovery fall back to these documents.
func (s *Server) discover(path string) (any, error) {
	switch parts := strings.Split(strings.Trim(path, "/"), "/"); {
	case len(parts) == 1 && parts[0] == "version":
		return version.Info{
			Major:      strconv.Itoa(int(linked.Major())),
			Minor:      strconv.Itoa(int(linked.Minor())),
			GitVersion: fmt.Sprintf("v%d.%d.0+replay", linked.Major(), linked.Minor()),
		}, nil
	case len(parts) == 1 && parts[0] == "api":
		return metav1.APIVersions{TypeMeta: metav1.TypeMeta{Kind: "APIVersions"}, Versions: []string{}}, nil
	case parts[0] == "api":
		return nil, unknownGroup("")
	case parts[0] != "apis":
		return nil, webhook.NotModelled(fmt.Sprintf("the path %q", path), "only discovery and custom resources are served")
	case len(parts) == 1:
		return metav1.APIGroupList{TypeMeta: metav1.TypeMeta{APIVersion: "v1", Kind: "APIGroupList"}, Groups: s.groups()}, nil
	case len(parts) == 2:
		for _, group := range s.groups() {
			if group.Name == parts[1] {
				group.TypeMeta = metav1.TypeMeta{APIVersion: "v1", Kind: "APIGroup"}
				return group, nil
			}
		}
		return nil, unknownGroup(parts[1])
	default:
		resources := s.resourcesAt(parts[1], parts[2])
		if len(resources) == 0 {
			return nil, unknownGroup(parts[1])
		}
		return metav1.APIResourceList{
			TypeMeta:     metav1.TypeMeta{APIVersion: "v1", Kind: "APIResourceList"},
			GroupVersion: parts[1] + "/" + parts[2],
			APIResources: resources,
		}, nil
	}
}

func (s *Server) groups() []metav1.APIGroup {
	served := map[string][]string{}
	for _, r := range s.resources {
		for _, v := range r.CRD.Spec.Versions {
			if name := r.CRD.Spec.Group; v.Served && !slices.Contains(served[name], v.Name) {
				served[name] = append(served[name], v.Name)
			}
		}
	}
	groups := []metav1.APIGroup{}
	for _, name := range slices.Sorted(maps.Keys(served)) {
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

func (s *Server) resourcesAt(group, version string) []metav1.APIResource {
	var resources []metav1.APIResource
	for _, name := range slices.Sorted(maps.Keys(s.resources)) {
		r := s.resources[name]
		if r.CRD.Spec.Group != group || !r.Serves(version) {
			continue
		}
		names := r.CRD.Spec.Names
		resources = append(resources, metav1.APIResource{
			Name: names.Plural, SingularName: names.Singular, Kind: names.Kind, Namespaced: r.Namespaced(),
			ShortNames: names.ShortNames, Categories: names.Categories,
			Verbs: metav1.Verbs{"delete", "deletecollection", "get", "list", "patch", "create", "update", "watch"},
		})
		if r.HasStatus(version) {
			resources = append(resources, metav1.APIResource{
				Name: names.Plural + "/status", Kind: names.Kind, Namespaced: r.Namespaced(),
				Verbs: metav1.Verbs{"get", "patch", "update"},
			})
		}
	}
	return resources
}
