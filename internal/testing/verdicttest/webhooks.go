package verdicttest

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"reflect"
	"strings"

	"k8s.io/apimachinery/pkg/api/resource"
	"sigs.k8s.io/controller-runtime/pkg/webhook/admission"
)

// Webhook is a webhook for CREATE and UPDATE.
type Webhook struct {
	// Does is one of the keys of behaviours. Any other is a mutating webhook that is not served.
	Does string `json:"does"`
	// Version is any if it is left out.
	Version string `json:"version"`
	// Exact is its match policy.
	Exact bool `json:"exact"`
	// ForPods and NoRules say what it is for, if not for Widgets.
	ForPods bool `json:"forPods"`
	NoRules bool `json:"noRules"`
}

// behaviours are given the spec of the old object, if any, and of the new one, which they may change.
var behaviours = map[string]func(old, spec object) (denial string){
	"allow": func(_, _ object) string { return "" },
	"deny-legacy": func(_, spec object) string {
		if _, has := spec["legacy"]; has {
			return "spec.legacy: Forbidden: no longer supported"
		}
		return ""
	},
	// This is how validators commonly let finalizers and labels through.
	"deny-legacy-on-edit": func(old, spec object) string {
		if _, has := spec["legacy"]; has && !reflect.DeepEqual(old, spec) {
			return "spec.legacy: Forbidden: no longer supported"
		}
		return ""
	},
	"deny-ownerless-on-edit": func(old, spec object) string {
		if _, has := spec["owner"]; !has && !reflect.DeepEqual(old, spec) {
			return "spec.owner: Required value"
		}
		return ""
	},
	"deny-resize": func(old, spec object) string {
		if old != nil && old["size"] != spec["size"] {
			return "spec.size: Invalid value: is immutable"
		}
		return ""
	},
	"fill-nothing": func(_, _ object) string { return "" },
	// This is what a ratchet does with a new default.
	"fill-owner-on-create": func(old, spec object) string {
		if old == nil {
			spec["owner"] = "nobody"
			if lid, has := spec["lid"].(object); has {
				lid["owner"] = "nobody"
			}
		}
		return ""
	},
	"fill-size-always": func(_, spec object) string {
		spec["size"] = 1
		return ""
	},
	"fill-canonical": func(_, spec object) string {
		if q, err := resource.ParseQuantity(fmt.Sprint(spec["cpu"])); err == nil {
			spec["cpu"] = q.String()
		}
		return ""
	},
	"fill-truncated": func(_, spec object) string {
		spec["cpu"] = strings.TrimSuffix(fmt.Sprint(spec["cpu"]), "0")
		return ""
	},
}

func service(path string) object {
	return object{"service": object{"namespace": "system", "name": "webhook", "path": "/" + path}}
}

func (w Webhook) configuration(group string) object {
	kind, policy := "MutatingWebhookConfiguration", "Equivalent"
	if w.Does == "allow" || strings.HasPrefix(w.Does, "deny") {
		kind = "ValidatingWebhookConfiguration"
	}
	if w.Exact {
		policy = "Exact"
	}
	rule := object{"apiGroups": []string{group}, "apiVersions": []string{cmp.Or(w.Version, "*")}, "resources": []string{"widgets"}, "operations": []string{"CREATE", "UPDATE"}}
	if w.ForPods {
		rule["apiGroups"], rule["resources"] = []string{""}, []string{"pods"}
	}
	entry := object{"name": w.Does + ".example.com", "sideEffects": "None", "admissionReviewVersions": []string{"v1"}, "matchPolicy": policy, "clientConfig": service(w.Does)}
	if !w.NoRules {
		entry["rules"] = []any{rule}
	}
	return object{"apiVersion": "admissionregistration.k8s.io/v1", "kind": kind, "metadata": object{"name": w.Does}, "webhooks": []any{entry}}
}

// Handler serves the release's webhooks. It is nil if the release converts.
func (r Release) Handler() http.Handler {
	if r.Converts {
		return nil
	}
	mux := http.NewServeMux()
	for name, behave := range behaviours {
		mux.Handle("/"+name, &admission.Webhook{Handler: admission.HandlerFunc(func(_ context.Context, req admission.Request) admission.Response {
			var old, obj object
			_, _ = json.Unmarshal(req.OldObject.Raw, &old), json.Unmarshal(req.Object.Raw, &obj) // A create has no old object.
			oldSpec, _ := old["spec"].(object)
			spec, _ := obj["spec"].(object)
			if denial := behave(oldSpec, spec); denial != "" {
				return admission.Denied(denial)
			}
			edited, _ := json.Marshal(obj)
			return admission.PatchResponseFromRaw(req.Object.Raw, edited)
		})})
	}
	return mux
}
