package ratchettest

import (
	"context"
	"errors"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"k8s.io/apimachinery/pkg/util/validation/field"
	"k8s.io/utils/ptr"
	"sigs.k8s.io/controller-runtime/pkg/webhook/admission"

	"github.com/kubeskew/skew/defaulting"
)

// Validator is made of named rules. Like many, it returns at the first that fails.
type Validator struct {
	// Tightened are called through defaulting.Tightened, and before the others.
	Rules, Tightened []string
}

// ValidateCreate applies the rules about an object.
func (v Validator) ValidateCreate(ctx context.Context, w *Widget) (admission.Warnings, error) {
	return v.ValidateUpdate(ctx, nil, w)
}

// ValidateUpdate applies those about a change too.
func (v Validator) ValidateUpdate(ctx context.Context, old, w *Widget) (admission.Warnings, error) {
	if slices.Contains(v.Rules, "skips-unchanged-spec") && old != nil && reflect.DeepEqual(old.Spec, w.Spec) {
		return nil, nil
	}
	for _, name := range v.Tightened {
		if errs := defaulting.Tightened(ctx, w, objectRules[name]); len(errs) > 0 {
			return nil, errs.ToAggregate()
		}
	}
	for _, name := range v.Rules {
		var errs field.ErrorList
		if rule, isAboutChange := changeRules[name]; !isAboutChange {
			errs = objectRules[name](w)
		} else if old != nil {
			errs = rule(ctx, old, w)
		}
		if len(errs) > 0 {
			return nil, errs.ToAggregate()
		}
	}
	return nil, nil
}

// ValidateDelete applies the rules that are about it.
func (v Validator) ValidateDelete(_ context.Context, w *Widget) (admission.Warnings, error) {
	switch {
	case slices.Contains(v.Rules, "gold-is-protected") && w.Spec.Tier == "gold":
		return nil, errors.New("a gold Widget is protected")
	case slices.Contains(v.Rules, "only-gold-may-go") && w.Spec.Tier != "gold":
		return nil, errors.New("only a gold Widget may be deleted")
	default:
		return nil, nil
	}
}

// Administrator is the user whom the rules and the defaults trust. No group shows it.
const Administrator = "root"

func requester(ctx context.Context) string {
	req, _ := admission.RequestFromContext(ctx) // without one, nobody is asking
	return req.UserInfo.Username
}

var (
	specPath     = field.NewPath("spec")
	itemsPath    = specPath.Child("items")
	metadataPath = field.NewPath("metadata")
)

var changeRules = map[string]func(ctx context.Context, old, w *Widget) field.ErrorList{
	"token-is-immutable": func(_ context.Context, old, w *Widget) field.ErrorList {
		return when(w.Spec.Token != old.Spec.Token, field.Invalid(specPath.Child("token"), w.Spec.Token, "is immutable"))
	},
	"tier-is-immutable": func(_ context.Context, old, w *Widget) field.ErrorList {
		return when(w.Spec.Tier != old.Spec.Tier, field.Invalid(specPath.Child("tier"), w.Spec.Tier, "is immutable"))
	},
	"owner-is-immutable": func(_ context.Context, old, w *Widget) field.ErrorList {
		return when(w.Labels["owner"] != old.Labels["owner"], field.Forbidden(metadataPath.Child("labels").Key("owner"), "is immutable"))
	},
	"version-rises": func(_ context.Context, old, w *Widget) field.ErrorList {
		before, _ := strconv.Atoi(old.Spec.Version) // none is 0
		now, _ := strconv.Atoi(w.Spec.Version)
		return when(now <= before, field.Invalid(specPath.Child("version"), w.Spec.Version, "must rise with each update"))
	},
	"owner-only": func(ctx context.Context, old, _ *Widget) field.ErrorList {
		user := requester(ctx)
		return when(user != old.Labels["owner"] && user != Administrator, field.Forbidden(metadataPath.Child("labels").Key("owner"), "only the owner may write"))
	},
	"lock": func(_ context.Context, old, _ *Widget) field.ErrorList {
		return when(old.Annotations["lock"] != "", field.Forbidden(specPath, "the Widget is locked"))
	},
	"administrator-removes-finalizers": func(ctx context.Context, old, w *Widget) field.ErrorList {
		removes := len(w.Finalizers) < len(old.Finalizers)
		return when(removes && requester(ctx) != Administrator, field.Forbidden(metadataPath.Child("finalizers"), "not for this user"))
	},
}

var objectRules = map[string]func(*Widget) field.ErrorList{
	"gold": func(w *Widget) field.ErrorList {
		return when(w.Spec.Tier != "gold", field.NotSupported(specPath.Child("tier"), w.Spec.Tier, []string{"gold"}))
	},
	"not-legacy": func(w *Widget) field.ErrorList {
		return when(w.Spec.Tier == "legacy", field.Invalid(specPath.Child("tier"), w.Spec.Tier, "is retired"))
	},
	"size": func(w *Widget) field.ErrorList {
		return when(w.Spec.Size < 0, field.Invalid(specPath.Child("size"), w.Spec.Size, "must not be negative"))
	},
	"needs-default": func(w *Widget) field.ErrorList {
		return when(int64(w.Spec.Rollout.Surge) > w.Spec.Size, field.Invalid(specPath.Child("size"), w.Spec.Size, "is below the surge"))
	},
	// The Secret of a certificate has been deleted, or cannot be looked up.
	"cert-is-gone": func(w *Widget) field.ErrorList {
		return when(w.Spec.Cert != "", field.NotFound(specPath.Child("cert"), w.Spec.Cert))
	},
	"internal-error": func(*Widget) field.ErrorList {
		return field.ErrorList{field.InternalError(specPath.Child("cert"), errors.New("the look-up failed"))}
	},
	// These report at one field what another has a part in.
	"quota": func(w *Widget) field.ErrorList {
		return when(w.Spec.CPU != nil && w.Spec.Size*w.Spec.CPU.Value() > 10, field.Invalid(specPath.Child("size"), w.Spec.Size, "is over the quota"))
	},
	"route-clash": func(w *Widget) field.ErrorList {
		taken := w.Spec.Network != nil && w.Spec.Network.Subdomain == "shop" && strings.HasPrefix(w.Spec.Image, "theirs")
		return when(taken, field.Duplicate(specPath.Child("network", "subdomain"), "shop"))
	},
	"skips-unchanged-spec": func(*Widget) field.ErrorList { return nil },
	"gold-is-protected":    func(*Widget) field.ErrorList { return nil },
	"only-gold-may-go":     func(*Widget) field.ErrorList { return nil },

	// These are one rule, with the paths that validators really write.
	"privileged":          privileged(func(i int) *field.Path { return itemsPath.Index(i).Child("security") }),
	"privileged-no-index": privileged(func(int) *field.Path { return itemsPath.Child("security") }),
	"privileged-no-spec":  privileged(func(i int) *field.Path { return field.NewPath("items").Index(i) }),
	"privileged-by-name":  privileged(func(int) *field.Path { return itemsPath.Key("a") }),
	"privileged-no-path":  privileged(func(int) *field.Path { return nil }),
	"privileged-on-list":  privileged(func(int) *field.Path { return itemsPath }),

	"image-on-list": eachBadItem(func(item Item) bool { return item.Image == "" }, func(int) *field.Error {
		return field.Required(itemsPath, "each item needs an image")
	}),
	"port-needs-pull": eachBadItem(func(item Item) bool { return item.Port != 0 && item.Pull == "" }, func(i int) *field.Error {
		return field.Required(itemsPath.Index(i).Child("pull"), "a port needs one")
	}),
	"too-long": func(w *Widget) field.ErrorList {
		return when(len(w.Spec.Args) > 1, field.TooLong(specPath.Child("args"), "", 1))
	},
	"toleration-key": func(w *Widget) (errs field.ErrorList) {
		for i, t := range w.Spec.Tolerations {
			errs = append(errs, when(t.Key == "", field.Required(specPath.Child("tolerations").Index(i).Child("key"), ""))...)
		}
		return errs
	},
	"tls-needs-tier": func(w *Widget) field.ErrorList {
		return when(w.Spec.TLS && w.Spec.Tier == "", field.Required(specPath.Child("tier"), "tls needs one"))
	},
	"gold-and-tls": func(w *Widget) field.ErrorList {
		return append(when(w.Spec.Tier != "gold", field.Required(specPath.Child("tier"), "")), when(w.Spec.TLS && w.Spec.Tier == "", field.Forbidden(specPath.Child("tls"), "needs a tier"))...)
	},
	"lower-case": func(w *Widget) field.ErrorList {
		return when(w.Spec.Tier != strings.ToLower(w.Spec.Tier), field.Invalid(specPath.Child("tier"), w.Spec.Tier, "must be in lower case"))
	},
	"reserved-labels": func(w *Widget) field.ErrorList {
		return when(w.Labels["sys-a"]+w.Labels["sys-b"] != "", field.Forbidden(nil, "labels that begin with sys- are reserved"))
	},
	"no-annotations": func(w *Widget) field.ErrorList {
		return when(len(w.Annotations) > 0, field.Forbidden(metadataPath.Child("annotations"), "none is allowed"))
	},
}

func when(broken bool, err *field.Error) field.ErrorList {
	if broken {
		return field.ErrorList{err}
	}
	return nil
}

func eachBadItem(bad func(Item) bool, err func(index int) *field.Error) func(*Widget) field.ErrorList {
	return func(w *Widget) (errs field.ErrorList) {
		for i, item := range w.Spec.Items {
			errs = append(errs, when(bad(item), err(i))...)
		}
		return errs
	}
}

func privileged(path func(index int) *field.Path) func(*Widget) field.ErrorList {
	isPrivileged := func(item Item) bool { return item.Security != nil && ptr.Deref(item.Security.Privileged, false) }
	return eachBadItem(isPrivileged, func(i int) *field.Error { return field.Forbidden(path(i), "must not be privileged") })
}
