package server

import (
	"cmp"
	"context"
	"errors"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/apis/meta/internalversion"
	metascheme "k8s.io/apimachinery/pkg/apis/meta/internalversion/scheme"
	listvalidation "k8s.io/apimachinery/pkg/apis/meta/internalversion/validation"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	metavalidation "k8s.io/apimachinery/pkg/apis/meta/v1/validation"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apiserver/pkg/admission"
	"k8s.io/apiserver/pkg/endpoints/handlers"
	"k8s.io/apiserver/pkg/endpoints/handlers/negotiation"
	"k8s.io/apiserver/pkg/registry/rest"

	"github.com/kubeskew/skew/golden/replay/internal/webhook"
)

func (c call) get(ctx context.Context) (runtime.Object, error) {
	return c.CustomResource.Get(ctx, c.Name, &metav1.GetOptions{})
}

func (c call) list(ctx context.Context) (runtime.Object, error) {
	options, err := c.listOptions()
	if err != nil {
		return nil, err
	}
	return c.CustomResource.List(ctx, options)
}

func (c call) listOptions() (*internalversion.ListOptions, error) {
	options := &internalversion.ListOptions{}
	if err := c.query(options); err != nil {
		return nil, err
	}
	if err := invalidOptions("ListOptions", listvalidation.ValidateListOptions(options, false)); err != nil {
		return nil, err
	}
	if options.ResourceVersionMatch == metav1.ResourceVersionMatchExact {
		return nil, webhook.NotModelled("a list at an earlier resourceVersion", "leave out resourceVersionMatch")
	}
	if options.FieldSelector != nil {
		var err error
		options.FieldSelector, err = options.FieldSelector.Transform(func(label, value string) (string, string, error) {
			return c.objects.GetObjectConvertor().ConvertFieldLabel(c.kind, label, value)
		})
		if err != nil {
			return nil, apierrors.NewBadRequest(err.Error())
		}
	}
	return options, nil
}

func (c call) create(ctx context.Context) (runtime.Object, error) {
	options := &metav1.CreateOptions{}
	if err := c.query(options); err != nil {
		return nil, err
	}
	if err := invalidOptions("CreateOptions", metavalidation.ValidateCreateOptions(options)); err != nil {
		return nil, err
	}
	options.TypeMeta = optionsType("CreateOptions")
	obj, err := c.object(ctx, options.FieldValidation)
	if err != nil {
		return nil, err
	}
	c.Name = cmp.Or(c.Name, obj.GetName())
	rest.WipeObjectMetaSystemFields(obj)
	if err := rest.EnsureObjectNamespaceMatchesRequestNamespace(c.Namespace, obj); err != nil {
		return nil, err
	}
	dedupOwners(ctx, obj, handlers.DuplicateOwnerReferencesWarningFormat)
	obj = c.track(empty(c.kind), obj, options.FieldManager)

	attributes := c.attributes(admission.Create, obj, nil, options, options.DryRun)
	if err := c.mutate(ctx, attributes); err != nil {
		return nil, err
	}
	validate := rest.AdmissionToValidateObjectFunc(c.admission, attributes, c.objects)
	out, err := c.CustomResource.Create(ctx, obj, validate, options)
	if errors.Is(err, errTooLarge) {
		obj.SetManagedFields(nil)
		return c.CustomResource.Create(ctx, obj, validate, options)
	}
	return out, err
}

func (c call) update(ctx context.Context) (runtime.Object, error) {
	options := &metav1.UpdateOptions{}
	if err := c.query(options); err != nil {
		return nil, err
	}
	if err := invalidOptions("UpdateOptions", metavalidation.ValidateUpdateOptions(options)); err != nil {
		return nil, err
	}
	obj, err := c.object(ctx, options.FieldValidation)
	if err != nil {
		return nil, err
	}
	if err := c.checkIdentity(obj); err != nil {
		return nil, err
	}
	dedupOwners(ctx, obj, handlers.DuplicateOwnerReferencesWarningFormat)
	track := func(_ context.Context, obj, live runtime.Object) (runtime.Object, error) {
		return c.track(live, obj.(*unstructured.Unstructured), options.FieldManager), nil
	}
	out, _, err := c.write(ctx, obj, *options, false, track, c.admit(*options))
	if errors.Is(err, errTooLarge) {
		obj.SetManagedFields(nil)
		out, _, err = c.write(ctx, obj, *options, false, c.admit(*options))
	}
	return out, err
}

// write has the registry replace the stored object with what steps make of
// obj. The steps run again if another write comes first.
func (c call) write(ctx context.Context, obj runtime.Object, options metav1.UpdateOptions, mayCreate bool, steps ...rest.TransformFunc) (runtime.Object, bool, error) {
	var registry rest.Updater = c.CustomResource
	if c.Subresource != "" {
		registry = c.Status
	}
	return registry.Update(ctx, c.Name, rest.DefaultUpdatedObjectInfo(obj, steps...),
		rest.AdmissionToValidateObjectFunc(c.admission, c.writeAttributes(admission.Create, nil, nil, options), c.objects),
		rest.AdmissionToValidateObjectUpdateFunc(c.admission, c.writeAttributes(admission.Update, nil, nil, options), c.objects),
		mayCreate, &options)
}

// admit is the step of a write that runs the mutating webhooks.
func (c call) admit(options metav1.UpdateOptions) rest.TransformFunc {
	return func(ctx context.Context, obj, live runtime.Object) (runtime.Object, error) {
		if !exists(live) {
			return obj, c.mutate(ctx, c.writeAttributes(admission.Create, obj, nil, options))
		}
		return obj, c.mutate(ctx, c.writeAttributes(admission.Update, obj, live, options))
	}
}

func (c call) writeAttributes(op admission.Operation, obj, old runtime.Object, o metav1.UpdateOptions) admission.Attributes {
	if op == admission.Create {
		options := &metav1.CreateOptions{TypeMeta: optionsType("CreateOptions"), DryRun: o.DryRun, FieldManager: o.FieldManager, FieldValidation: o.FieldValidation}
		return c.attributes(op, obj, old, options, o.DryRun)
	}
	o.TypeMeta = optionsType("UpdateOptions")
	return c.attributes(op, obj, old, &o, o.DryRun)
}

func exists(obj runtime.Object) bool { return obj.(*unstructured.Unstructured).GetUID() != "" }

func (c call) delete(ctx context.Context) (runtime.Object, error) {
	options, err := c.deleteOptions()
	if err != nil {
		return nil, err
	}
	validate := rest.AdmissionToValidateObjectDeleteFunc(c.admission, c.attributes(admission.Delete, nil, nil, options, options.DryRun), c.objects)
	if c.Verb == "delete" {
		out, _, err := c.CustomResource.Delete(ctx, c.Name, validate, options)
		return out, err
	}
	listOptions, err := c.listOptions()
	if err != nil {
		return nil, err
	}
	return c.CustomResource.DeleteCollection(ctx, validate, options, listOptions)
}

func (c call) deleteOptions() (*metav1.DeleteOptions, error) {
	options := &metav1.DeleteOptions{}
	if len(c.Body) == 0 {
		if err := c.query(options); err != nil {
			return nil, err
		}
	} else {
		serializer, err := negotiation.NegotiateInputSerializerForMediaType(c.ContentType, false, metascheme.Codecs)
		if err != nil {
			return nil, err
		}
		kind := metav1.SchemeGroupVersion.WithKind("DeleteOptions")
		decoded, _, err := metascheme.Codecs.DecoderToVersion(serializer.Serializer, kind.GroupVersion()).Decode(c.Body, &kind, options)
		if err != nil {
			return nil, err
		}
		if decoded != options {
			return nil, errors.New("decoded object cannot be converted to DeleteOptions")
		}
	}
	options.IgnoreStoreReadErrorWithClusterBreakingPotential = nil
	options.TypeMeta = optionsType("DeleteOptions")
	return options, invalidOptions("DeleteOptions", metavalidation.ValidateDeleteOptions(options))
}
