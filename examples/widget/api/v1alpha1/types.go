// Package v1alpha1 is the first version of the Widget API, which is still served.
//
// +groupName=example.com
package v1alpha1

import (
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
)

// GroupVersion names this version of the API.
var GroupVersion = schema.GroupVersion{Group: "example.com", Version: "v1alpha1"}

// AddToScheme registers this version's types.
func AddToScheme(s *runtime.Scheme) error {
	s.AddKnownTypes(GroupVersion, &Widget{}, &WidgetList{})
	metav1.AddToGroupVersion(s, GroupVersion)
	return nil
}

// Widget is a replicated server.
//
// +kubebuilder:object:root=true
// +kubebuilder:subresource:status
type Widget struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	Spec   WidgetSpec   `json:"spec,omitempty"`
	Status WidgetStatus `json:"status,omitempty"`
}

// WidgetList is a list of Widgets.
//
// +kubebuilder:object:root=true
type WidgetList struct {
	metav1.TypeMeta `json:",inline"`
	metav1.ListMeta `json:"metadata,omitempty"`

	Items []Widget `json:"items"`
}

// WidgetSpec is what the user asks for.
type WidgetSpec struct {
	// Size is the number of replicas. It defaults to 1.
	Size *int32 `json:"size,omitempty"`
	// CPU is what each replica requests.
	CPU     *resource.Quantity `json:"cpu,omitempty"`
	Network *Network           `json:"network,omitempty"`
	// +listType=map
	// +listMapKey=name
	Ports []Port `json:"ports,omitempty"`
	// Routes are tried in order.
	Routes []Route `json:"routes,omitempty"`
}

// Network says how the server is reached.
type Network struct {
	Host string `json:"host,omitempty"`
}

// Port is a port that the server listens on.
type Port struct {
	Name string `json:"name"`
	Port int32  `json:"port,omitempty"`
}

// Route sends the requests for a path to a backend.
type Route struct {
	Path    string `json:"path,omitempty"`
	Backend string `json:"backend,omitempty"`
}

// WidgetStatus is what the controller last saw.
type WidgetStatus struct {
	Phase string `json:"phase,omitempty"`
}
