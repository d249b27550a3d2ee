package defaulting_test

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/utils/ptr"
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
	Extra    struct {
		Note string `json:"note,omitempty"`
	} `json:"extra,omitempty"`
}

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

type Rollout struct {
	Surge     int         `json:"surge"`
	Partition int         `json:"partition"`
	Since     metav1.Time `json:"since"`
}

type Item struct {
	Name      string                      `json:"name"`
	Image     string                      `json:"image,omitempty"`
	Pull      string                      `json:"pull,omitempty"`
	ReadOnly  bool                        `json:"readOnly,omitempty"`
	Resources corev1.ResourceRequirements `json:"resources,omitempty"`
}

type Rule struct {
	Name   string           `json:"name"`
	Action string           `json:"action"`
	After  *metav1.Duration `json:"after,omitempty"`
}

type Port struct {
	Port     int    `json:"port"`
	Host     string `json:"host,omitempty"`
	Protocol string `json:"protocol,omitempty"`
}

func (w *Widget) DeepCopyObject() runtime.Object {
	data, _ := json.Marshal(w)
	out := &Widget{}
	_ = json.Unmarshal(data, out)
	return out
}

// defaults returns a defaulter made of the named steps. Its "random" values
// count up, so that they differ from run to run and can still be pinned.
func defaults(names ...string) func(context.Context, *Widget) error {
	runs := 0
	return func(_ context.Context, w *Widget) error {
		runs++
		for _, name := range names {
			if name == "error" {
				return errors.New("the lookup\nfailed")
			}
			steps[name](w, fmt.Sprintf("random-%d", runs))
		}
		return nil
	}
}

func or[T comparable](field *T, value T) { *field = cmp.Or(*field, value) }

func hasItem(w *Widget, name string) bool {
	return slices.ContainsFunc(w.Spec.Items, func(i Item) bool { return i.Name == name })
}

var steps = map[string]func(w *Widget, random string){
	"panic": func(w *Widget, _ string) { *w.Spec.Network.DNS = true },
	"tier":  func(w *Widget, _ string) { or(&w.Spec.Tier, "gold") },
	"lower": func(w *Widget, _ string) { w.Spec.Tier = strings.ToLower(w.Spec.Tier) },
	"clear": func(w *Widget, _ string) { w.Spec.Tier = "" },
	"token": func(w *Widget, random string) { or(&w.Spec.Token, random) },
	"stamp": func(w *Widget, random string) {
		metav1.SetMetaDataAnnotation(&w.ObjectMeta, "example.com/stamp", cmp.Or(w.Annotations["example.com/stamp"], random))
	},
	"modified-by": func(w *Widget, _ string) { metav1.SetMetaDataAnnotation(&w.ObjectMeta, "example.com/by", "me") },
	"label":       func(w *Widget, _ string) { metav1.SetMetaDataLabel(&w.ObjectMeta, "managed", "yes") },
	"finalizer": func(w *Widget, _ string) {
		if !slices.Contains(w.Finalizers, "example.com/f") {
			w.Finalizers = append(w.Finalizers, "example.com/f")
		}
	},
	"if-new": func(w *Widget, _ string) {
		if w.CreationTimestamp.IsZero() {
			or(&w.Spec.Tier, "gold")
		}
	},
	"clamp": func(w *Widget, _ string) { w.Spec.Every.Duration = min(w.Spec.Every.Duration, 60e9) },
	"network": func(w *Widget, _ string) {
		or(&w.Spec.Network, &Network{})
		or(&w.Spec.Network.DNS, ptr.To(true))
		or(&w.Spec.Network.Publish, ptr.To(true))
	},
	"old-network": func(w *Widget, _ string) { or(&w.Spec.Network, &Network{DNS: ptr.To(true)}) },
	"subdomain": func(w *Widget, _ string) {
		if w.Spec.Network != nil {
			or(&w.Spec.Network.Subdomain, "sub")
		}
	},
	"no-dns":        func(w *Widget, _ string) { or(&w.Spec.Network, &Network{DNS: ptr.To(false)}) },
	"rollout":       func(w *Widget, _ string) { or(&w.Spec.Rollout, &Rollout{Surge: 1}) },
	"note":          func(w *Widget, _ string) { or(&w.Spec.Extra.Note, "note") },
	"version":       func(w *Widget, _ string) { or(&w.Spec.Version, "9") },
	"image":         func(w *Widget, _ string) { or(&w.Spec.Image, "app:"+w.Spec.Version) },
	"image-follows": func(w *Widget, _ string) { w.Spec.Image = "app:" + w.Spec.Version },
	"cert": func(w *Widget, random string) {
		if w.Spec.TLS {
			or(&w.Spec.Cert, random)
		}
	},
	"union": func(w *Widget, _ string) {
		or(&w.Spec.Storage, &Storage{})
		switch s := w.Spec.Storage; {
		case s.Memory != nil:
			s.Disk = nil
		case s.Legacy != nil, s.Disk != nil:
		case s.Kind == "memory":
			s.Memory = &struct{}{}
		default:
			s.Disk = &struct{}{}
		}
	},
	"pull": func(w *Widget, _ string) {
		for i := range w.Spec.Items {
			or(&w.Spec.Items[i].Pull, "Always")
		}
	},
	"item-image": func(w *Widget, _ string) {
		for i := range w.Spec.Items {
			or(&w.Spec.Items[i].Image, "app:"+w.Spec.Version)
		}
	},
	"lower-names": func(w *Widget, _ string) {
		for i := range w.Spec.Items {
			w.Spec.Items[i].Name = strings.ToLower(w.Spec.Items[i].Name)
		}
	},
	"sidecar": func(w *Widget, _ string) {
		if !hasItem(w, "proxy") {
			w.Spec.Items = slices.Insert(w.Spec.Items, 0, Item{Name: "proxy", Image: "proxy:" + cmp.Or(w.Spec.Version, "2")})
		}
	},
	"agent": func(w *Widget, random string) {
		if !hasItem(w, "agent") {
			w.Spec.Items = append(w.Spec.Items, Item{Name: "agent", Image: random, Pull: "Always"})
		}
	},
	"random-arg": func(w *Widget, random string) {
		if len(w.Spec.Args) == 0 {
			w.Spec.Args = []string{random}
		}
	},
	"no-debug": func(w *Widget, _ string) {
		w.Spec.Items = slices.DeleteFunc(w.Spec.Items, func(i Item) bool { return i.Name == "debug" })
	},
	"sort":   func(w *Widget, _ string) { slices.Sort(w.Spec.Args) },
	"append": func(w *Widget, _ string) { w.Spec.Args = append(w.Spec.Args, "-v") },
	"args": func(w *Widget, _ string) {
		if len(w.Spec.Args) == 0 {
			w.Spec.Args = []string{"-new"}
		}
	},
	"selector": func(w *Widget, _ string) {
		if w.Spec.Selector == nil {
			w.Spec.Selector = map[string]string{"os": "linux"}
		}
	},
	"rule-names": func(w *Widget, _ string) {
		for i := range w.Spec.Rules {
			or(&w.Spec.Rules[i].Name, fmt.Sprint("rule", i))
		}
	},
	"protocol": func(w *Widget, _ string) {
		for i := range w.Spec.Ports {
			or(&w.Spec.Ports[i].Protocol, "TCP")
		}
	},
}
