// Package v4 is the current version of the Widget API, and the hub that the
// operator's code is written for.
//
// +groupName=example.com
package v4

import (
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
)

// GroupVersion names this version of the API.
var GroupVersion = schema.GroupVersion{Group: "example.com", Version: "v4"}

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
// +kubebuilder:storageversion
type Widget struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	Spec   WidgetSpec   `json:"spec,omitempty"`
	Status WidgetStatus `json:"status,omitempty"`
}

// Hub marks this version as the one that the others convert to and from.
func (*Widget) Hub() {}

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
	// Replicas is called size in v1alpha1. It defaults to 1.
	Replicas *int32 `json:"replicas,omitempty"`
	// CPU is what each replica requests.
	CPU *resource.Quantity `json:"cpu,omitempty"`
	// Config is the text of the server's configuration file. It is new in v4.
	Config string `json:"config,omitempty"`
	// Strategy is how replicas are replaced. It is new in v4, and defaults to Rolling.
	Strategy string   `json:"strategy,omitempty"`
	Network  *Network `json:"network,omitempty"`
	// +listType=map
	// +listMapKey=name
	Ports []Port `json:"ports,omitempty"`
	// Routes are tried in order.
	Routes []Route `json:"routes,omitempty"`
}

// Network says how the server is reached.
type Network struct {
	Host string `json:"host,omitempty"`
	// TimeoutSeconds is new in v4.
	TimeoutSeconds int32 `json:"timeoutSeconds,omitempty"`
}

// Port is a port that the server listens on.
type Port struct {
	Name string `json:"name"`
	Port int32  `json:"port,omitempty"`
	// TLS is new in v4.
	TLS bool `json:"tls,omitempty"`
}

// Route sends the requests for a path to a backend.
type Route struct {
	Path    string `json:"path,omitempty"`
	Backend string `json:"backend,omitempty"`
	// Retries is new in v4.
	Retries int32 `json:"retries,omitempty"`
}

// WidgetStatus is what the controller last saw.
type WidgetStatus struct {
	Phase string `json:"phase,omitempty"`
	// ReadyReplicas is new in v4.
	ReadyReplicas int32 `json:"readyReplicas,omitempty"`
}
