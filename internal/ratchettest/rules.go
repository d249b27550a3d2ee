package ratchettest

import (
	"context"
	"errors"
	"fmt"
	"net"
	"strings"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/util/validation/field"
	"k8s.io/utils/ptr"
	"sigs.k8s.io/controller-runtime/pkg/webhook/admission"

	"github.com/kubeskew/skew/defaulting"
)

// Rules is a validator made of the named rules.
type Rules []string

// ValidateCreate applies the rules.
func (r Rules) ValidateCreate(_ context.Context, w *Widget) (admission.Warnings, error) {
	var errs []error
	for _, name := range r {
		errs = append(errs, rules[name](w))
	}
	return nil, errors.Join(errs...)
}

// ValidateUpdate applies the rules to the new object.
func (r Rules) ValidateUpdate(ctx context.Context, _, w *Widget) (admission.Warnings, error) {
	return r.ValidateCreate(ctx, w)
}

// ValidateDelete allows every delete.
func (Rules) ValidateDelete(context.Context, *Widget) (admission.Warnings, error) { return nil, nil }

var (
	specPath  = field.NewPath("spec")
	itemsPath = specPath.Child("items")
	widgets   = Resource.GroupResource()
)

var rules = map[string]func(*Widget) error{
	"gold": func(w *Widget) error {
		return when(w.Spec.Tier != "gold", field.NotSupported(specPath.Child("tier"), w.Spec.Tier, []string{"gold"}))
	},
	"needs-default": func(w *Widget) error {
		return when(int64(w.Spec.Rollout.Surge) > w.Spec.Size, field.Invalid(specPath.Child("size"), w.Spec.Size, "is below the surge"))
	},

	// These say that the validator could not do its work, or that the requester may not.
	"internal-error": always(field.InternalError(specPath.Child("cert"), errors.New("the look-up failed"))),
	"401":            always(apierrors.NewUnauthorized("the token has expired")),
	"403":            always(apierrors.NewForbidden(widgets, "w", errors.New("not for this user"))),
	"429":            always(apierrors.NewTooManyRequests("slow down", 0)),
	"503":            always(fmt.Errorf("looking up: %w", apierrors.NewServiceUnavailable("no leader"))),
	"network":        always(fmt.Errorf("looking up: %w", &net.OpError{Op: "dial", Err: errors.New("refused")})),
	"canceled":       always(fmt.Errorf("looking up: %w", context.Canceled)),
	"404":            always(apierrors.NewNotFound(widgets, "w")),
	"frozen":         always(defaulting.Enforce(errors.New("frozen during a restore"))),
	"not-your-cert":  always(field.Forbidden(specPath.Child("cert"), "not for this user")),

	// These are one rule, with the paths that validators really write.
	"privileged":          privileged(func(i int, _ Item) *field.Path { return itemsPath.Index(i).Child("security") }),
	"privileged-no-index": privileged(func(int, Item) *field.Path { return itemsPath.Child("security") }),
	"privileged-no-spec":  privileged(func(i int, _ Item) *field.Path { return field.NewPath("items").Index(i) }),
	"privileged-by-name":  privileged(func(_ int, item Item) *field.Path { return itemsPath.Key(item.Name) }),
	"privileged-no-path":  privileged(func(int, Item) *field.Path { return nil }),
	"privileged-on-list":  privileged(func(int, Item) *field.Path { return itemsPath }),

	"image-on-list": func(w *Widget) error {
		var errs []error
		for _, item := range w.Spec.Items {
			errs = append(errs, when(item.Image == "", field.Required(itemsPath, "each item needs an image")))
		}
		return errors.Join(errs...)
	},
	"too-long": func(w *Widget) error {
		return when(len(w.Spec.Args) > 1, field.TooLong(specPath.Child("args"), "", 1))
	},
	"toleration-key": func(w *Widget) error {
		var errs []error
		for i, t := range w.Spec.Tolerations {
			errs = append(errs, when(t.Key == "", field.Required(specPath.Child("tolerations").Index(i).Child("key"), "")))
		}
		return errors.Join(errs...)
	},
	"tls-needs-tier": func(w *Widget) error {
		return when(w.Spec.TLS && w.Spec.Tier == "", field.Required(specPath.Child("tier"), "tls needs one"))
	},
	"lower-case": func(w *Widget) error {
		return when(w.Spec.Tier != strings.ToLower(w.Spec.Tier), errors.New("the tier must be in lower case"))
	},
	"reserved-labels": func(w *Widget) error {
		return when(w.Labels["sys-a"]+w.Labels["sys-b"] != "", errors.New("labels that begin with sys- are reserved"))
	},
	"keeps-finalizer": func(w *Widget) error {
		return when(len(w.Finalizers) == 0, field.Required(field.NewPath("metadata", "finalizers"), ""))
	},
	"no-annotations": func(w *Widget) error {
		return when(len(w.Annotations) > 0, field.Forbidden(field.NewPath("metadata", "annotations"), "none is allowed"))
	},
}

func when(broken bool, err error) error {
	if broken {
		return err
	}
	return nil
}

func always(err error) func(*Widget) error { return func(*Widget) error { return err } }

func privileged(path func(int, Item) *field.Path) func(*Widget) error {
	return func(w *Widget) error {
		var errs []error
		for i, item := range w.Spec.Items {
			if item.Security != nil && ptr.Deref(item.Security.Privileged, false) {
				errs = append(errs, field.Forbidden(path(i, item), "must not be privileged"))
			}
		}
		return errors.Join(errs...)
	}
}
