package ratchettest

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"
)

// Defaults returns a defaulter made of the named steps. Its "random" values
// count up, so that they differ from run to run and can still be pinned.
func Defaults(names ...string) func(context.Context, *Widget) error {
	runs := 0
	return func(ctx context.Context, w *Widget) error {
		runs++
		for _, name := range names {
			fails, isFailure := failures[name]
			switch {
			case requesterSteps[name] != nil:
				if err := requesterSteps[name](w, requester(ctx), runs); err != nil {
					return err
				}
			case !isFailure:
				steps[name](w, fmt.Sprintf("random-%d", runs))
			case fails(w, runs):
				return errors.New("the lookup\nfailed")
			}
		}
		return nil
	}
}

// failures are the steps that say whether a run fails.
var failures = map[string]func(w *Widget, run int) bool{
	"error":                func(*Widget, int) bool { return true },
	"error-for-version-1":  func(w *Widget, _ int) bool { return w.Spec.Version == "1" },
	"error-for-annotation": func(w *Widget, _ int) bool { return w.Annotations["bad"] != "" },
	"error-for-old-plan":   func(w *Widget, _ int) bool { return w.Labels["plan"] == "old" },
	"error-in-run-2":       func(_ *Widget, run int) bool { return run == 2 },
	"error-from-run-3":     func(_ *Widget, run int) bool { return run >= 3 },
}

// requesterSteps are those that read who is asking.
var requesterSteps = map[string]func(w *Widget, user string, run int) error{
	"sandboxes-others": func(w *Widget, user string, _ int) error {
		if user != Administrator {
			w.Spec.TLS, w.Spec.Cert = true, "sandbox"
		}
		return nil
	},
	"stamps-user": func(w *Widget, user string, _ int) error {
		metav1.SetMetaDataAnnotation(&w.ObjectMeta, "example.com/by", user)
		return nil
	},
	"stamps-user-and-time": func(w *Widget, user string, run int) error {
		w.Spec.Extra.Note = fmt.Sprint(user, " at ", run)
		return nil
	},
	"first-user-owns": func(w *Widget, user string, _ int) error {
		orKey(&w.Labels, "owner", user)
		return nil
	},
	// tls stands for an approval, and so does network.publish.
	"clears-approval": func(w *Widget, user string, _ int) error {
		w.Spec.TLS = w.Spec.TLS && user == Administrator
		return nil
	},
	"approves-administrator": func(w *Widget, user string, _ int) error {
		or(&w.Spec.Network, &Network{})
		w.Spec.Network.Publish = ptr.To(user == Administrator)
		return nil
	},
	"administrator-only": func(_ *Widget, user string, _ int) error {
		if user != Administrator {
			return errors.New("not for this user")
		}
		return nil
	},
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
	// Some runs agree, as those of a value that is drawn from a few may.
	"one-of-few": func(w *Widget, random string) {
		or(&w.Spec.Version, fmt.Sprint(strings.ContainsAny(random, "134")))
	},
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
	"other-network": func(w *Widget, _ string) {
		or(&w.Spec.Network, &Network{})
		or(&w.Spec.Network.DNS, ptr.To(false))
	},
	"subdomain": func(w *Widget, _ string) {
		if w.Spec.Network != nil {
			or(&w.Spec.Network.Subdomain, "sub")
		}
	},
	"no-dns":             func(w *Widget, _ string) { or(&w.Spec.Network, &Network{DNS: ptr.To(false)}) },
	"rollout":            func(w *Widget, _ string) { or(&w.Spec.Rollout, &Rollout{Surge: 1}) },
	"note":               func(w *Widget, _ string) { or(&w.Spec.Extra.Note, "note") },
	"version":            func(w *Widget, _ string) { or(&w.Spec.Version, "9") },
	"image":              func(w *Widget, _ string) { or(&w.Spec.Image, "app:"+w.Spec.Version) },
	"image-follows":      func(w *Widget, _ string) { w.Spec.Image = "app:" + w.Spec.Version },
	"image-follows-plan": func(w *Widget, _ string) { w.Spec.Image = "app:" + w.Labels["plan"] },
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
	"pull": eachItem(func(item *Item, _ int) { or(&item.Pull, "Always") }),
	"item-image": func(w *Widget, _ string) {
		for i := range w.Spec.Items {
			or(&w.Spec.Items[i].Image, "app:"+w.Spec.Version)
		}
	},
	"lower-names": eachItem(func(item *Item, _ int) { item.Name = strings.ToLower(item.Name) }),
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
	"security": eachItem(func(item *Item, _ int) {
		or(&item.Security, &corev1.SecurityContext{RunAsNonRoot: ptr.To(true)})
	}),
	"old-security": eachItem(func(item *Item, _ int) { or(&item.Security, &corev1.SecurityContext{RunAsUser: ptr.To[int64](1)}) }),
	"old-pull":     eachItem(func(item *Item, _ int) { or(&item.Pull, "IfNotPresent") }),
	"item-port":    eachItem(func(item *Item, i int) { or(&item.Port, 9000+i) }),
	"env": eachItem(func(item *Item, _ int) {
		if len(item.Env) == 0 {
			item.Env = []corev1.EnvVar{{Name: "LOG", Value: "info"}}
		}
	}),
	"old-tier": func(w *Widget, _ string) { or(&w.Spec.Tier, "bronze") },
	"old-sidecar": func(w *Widget, _ string) {
		if !hasItem(w, "envoy") {
			w.Spec.Items = append(w.Spec.Items, Item{Name: "envoy", Image: "envoy:1"})
		}
	},
	"toleration": func(w *Widget, _ string) {
		if len(w.Spec.Tolerations) == 0 {
			w.Spec.Tolerations = []corev1.Toleration{{Key: "spot"}}
		}
	},
	"operator": func(w *Widget, _ string) {
		for i := range w.Spec.Tolerations {
			or(&w.Spec.Tolerations[i].Operator, corev1.TolerationOpEqual)
		}
	},
	"old-operator": func(w *Widget, _ string) {
		for i := range w.Spec.Tolerations {
			or(&w.Spec.Tolerations[i].Operator, corev1.TolerationOpExists)
		}
	},
	"os":     func(w *Widget, _ string) { orKey(&w.Spec.Selector, "os", "linux") },
	"old-os": func(w *Widget, _ string) { orKey(&w.Spec.Selector, "os", "any") },
	"spec-metadata": func(w *Widget, _ string) {
		if w.Spec.Metadata != nil {
			or(&w.Spec.Metadata.Subdomain, "sub")
		}
	},
	"template-label": func(w *Widget, _ string) {
		if w.Spec.Template != nil {
			orKey(&w.Spec.Template.Labels, "managed", "yes")
		}
	},
	"token-for-version": func(w *Widget, random string) {
		if w.Spec.Version == "2" {
			or(&w.Spec.Token, random)
		}
	},
	"random-names": func(w *Widget, random string) {
		if len(w.Spec.Items) == 0 {
			w.Spec.Items = []Item{{Name: random, Image: "app:" + w.Spec.Version}}
		}
	},
	"no-args":  func(w *Widget, _ string) { w.Spec.Args = nil },
	"no-rules": func(w *Widget, _ string) { w.Spec.Rules = []Rule{} },
	"sort-items": func(w *Widget, _ string) {
		slices.SortStableFunc(w.Spec.Items, func(a, b Item) int { return cmp.Compare(a.Image, b.Image) })
	},
}

func eachItem(step func(item *Item, index int)) func(*Widget, string) {
	return func(w *Widget, _ string) {
		for i := range w.Spec.Items {
			step(&w.Spec.Items[i], i)
		}
	}
}

func orKey(m *map[string]string, key, value string) {
	if *m == nil {
		*m = map[string]string{}
	}
	(*m)[key] = cmp.Or((*m)[key], value)
}
