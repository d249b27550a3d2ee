// Package ratchettest is the operator that the ratchet's tests are about: a kind, and
// the defaults and rules that its releases have.
package ratchettest

import (
	"encoding/json"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
)

// Widget has one field for each way in which operators default.
type Widget struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`
	Spec              WidgetSpec `json:"spec,omitempty"`
	Status            struct {
		Ready int `json:"ready"`
	} `json:"status,omitempty"`
}

// WidgetSpec is what a client sets.
type WidgetSpec struct {
	Size     int64              `json:"size,omitempty"`
	Tier     string             `json:"tier,omitempty"`
	Token    string             `json:"token"`
	Version  string             `json:"version,omitempty"`
	Image    string             `json:"image,omitempty"`
	TLS      bool               `json:"tls,omitempty"`
	Cert     string             `json:"cert,omitempty"`
	Every    *metav1.Duration   `json:"every,omitempty"`
	CPU      *resource.Quantity `json:"cpu,omitempty"`
	Network  *Network           `json:"network,omitempty"`
	Storage  *Storage           `json:"storage,omitempty"`
	Rollout  *Rollout           `json:"rollout,omitempty"`
	Items    []Item             `json:"items,omitempty"`
	Rules    []Rule             `json:"rules,omitempty"`
	Ports    []Port             `json:"ports,omitempty" patchMergeKey:"port"`
	Args     []string           `json:"args,omitempty"`
	Selector map[string]string  `json:"selector,omitempty"`
	// Tolerations have no key.
	Tolerations []corev1.Toleration `json:"tolerations,omitempty"`
	// Metadata is no ObjectMeta, and that of Template is one.
	Metadata *Network  `json:"metadata,omitempty"`
	Template *Template `json:"template,omitempty"`
	Extra    struct {
		Note string `json:"note,omitempty"`
	} `json:"extra,omitempty"`
}

// Network is a block of optional fields.
type Network struct {
	DNS       *bool  `json:"dns,omitempty"`
	Publish   *bool  `json:"publish,omitempty"`
	Subdomain string `json:"subdomain,omitempty"`
}

// Storage is a union of Disk, Memory and Legacy.
type Storage struct {
	Kind   string    `json:"kind,omitempty"`
	Disk   *struct{} `json:"disk,omitempty"`
	Memory *struct{} `json:"memory,omitempty"`
	Legacy *struct{} `json:"legacy,omitempty"`
}

// Rollout is a block of fields that are written even when they are zero.
type Rollout struct {
	Surge     int         `json:"surge"`
	Partition int         `json:"partition"`
	Since     metav1.Time `json:"since"`
}

// Item is like a container.
type Item struct {
	Name      string                      `json:"name"`
	Image     string                      `json:"image,omitempty"`
	Pull      string                      `json:"pull,omitempty"`
	ReadOnly  bool                        `json:"readOnly,omitempty"`
	Resources corev1.ResourceRequirements `json:"resources,omitempty"`
	Port      int                         `json:"port,omitempty"`
	Env       []corev1.EnvVar             `json:"env,omitempty"`
	Security  *corev1.SecurityContext     `json:"security,omitempty"`
}

// Template has metadata, as a pod template does.
type Template struct {
	metav1.ObjectMeta `json:"metadata,omitempty"`
}

// Rule is an item whose name may be a default.
type Rule struct {
	Name   string           `json:"name"`
	Action string           `json:"action"`
	After  *metav1.Duration `json:"after,omitempty"`
}

// Port is an item whose key is not its name.
type Port struct {
	Port     int    `json:"port"`
	Host     string `json:"host,omitempty"`
	Protocol string `json:"protocol,omitempty"`
}

// DeepCopyObject makes a Widget a runtime.Object.
func (w *Widget) DeepCopyObject() runtime.Object {
	data, _ := json.Marshal(w)
	out := &Widget{}
	_ = json.Unmarshal(data, out)
	return out
}
