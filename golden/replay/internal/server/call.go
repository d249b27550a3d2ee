package server

import (
	"cmp"
	"context"
	"fmt"
	"mime"
	"slices"
	"strings"
	"unicode"

	"k8s.io/apimachinery/pkg/api/equality"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metascheme "k8s.io/apimachinery/pkg/apis/meta/internalversion/scheme"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	metavalidation "k8s.io/apimachinery/pkg/apis/meta/v1/validation"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/validation/field"
	"k8s.io/apiserver/pkg/admission"
	"k8s.io/apiserver/pkg/endpoints/handlers"
	"k8s.io/apiserver/pkg/endpoints/handlers/negotiation"
	"k8s.io/apiserver/pkg/registry/rest"
	"k8s.io/apiserver/pkg/warning"
)

// call is a request at its endpoint. This file holds the steps that several
// verbs share.
type call struct {
	*endpoint
	Request
}

// query decodes the request's parameters.
func (c call) query(options runtime.Object) error {
	if err := metascheme.ParameterCodec.DecodeParameters(c.Query, metav1.SchemeGroupVersion, options); err != nil {
		return apierrors.NewBadRequest(err.Error())
	}
	return nil
}

func invalidOptions(kind string, errs field.ErrorList) error {
	if len(errs) == 0 {
		return nil
	}
	return apierrors.NewInvalid(schema.GroupKind{Group: metav1.GroupName, Kind: kind}, "", errs)
}

func optionsType(kind string) metav1.TypeMeta {
	return metav1.TypeMeta{APIVersion: metav1.SchemeGroupVersion.String(), Kind: kind}
}

func (c call) mediaType() string {
	mediaType, _, _ := mime.ParseMediaType(cmp.Or(c.ContentType, runtime.ContentTypeJSON))
	return mediaType
}

// object decodes the body of a create or an update.
func (c call) object(ctx context.Context, fieldValidation string) (*unstructured.Unstructured, error) {
	supported := []string{runtime.ContentTypeJSON, runtime.ContentTypeYAML}
	if !slices.Contains(supported, c.mediaType()) {
		return nil, negotiation.NewUnsupportedMediaTypeError(supported)
	}
	obj, complaints, err := c.schemas.decode(c.Body, c.mediaType() == runtime.ContentTypeYAML, fieldValidation != metav1.FieldValidationIgnore)
	if err == nil {
		err = complain(ctx, fieldValidation, complaints)
	}
	if err != nil {
		return nil, apierrors.NewBadRequest(fmt.Sprintf("%s in version %q cannot be handled as a %[1]s: %[3]v", c.kind.Kind, c.kind.Version, err))
	}
	if got, want := obj.GroupVersionKind().GroupVersion(), c.kind.GroupVersion(); got != want {
		return nil, apierrors.NewBadRequest(fmt.Sprintf("the API version in the data (%s) does not match the expected API version (%s)", got, want))
	}
	return obj, nil
}

// complain turns unknown and duplicate fields into an error or into warnings.
func complain(ctx context.Context, fieldValidation string, complaints []error) error {
	if len(complaints) > 0 && fieldValidation == metav1.FieldValidationStrict {
		return runtime.NewStrictDecodingError(complaints)
	}
	for _, err := range complaints {
		// The YAML parser puts each of its complaints on a line, under a heading.
		_, lines, isList := strings.Cut(err.Error(), "unmarshal errors:\n")
		if !isList {
			lines = err.Error()
		}
		for line := range strings.Lines(lines) {
			warning.AddWarning(ctx, "", strings.TrimSpace(line))
		}
	}
	return nil
}

// checkIdentity makes sure that obj is the object that the URL names.
func (c call) checkIdentity(obj *unstructured.Unstructured) error {
	if err := rest.EnsureObjectNamespaceMatchesRequestNamespace(c.Namespace, obj); err != nil {
		return err
	}
	if obj.GetName() != c.Name {
		return apierrors.NewBadRequest(fmt.Sprintf("the name of the object (%s) does not match the name on the URL (%s)", obj.GetName(), c.Name))
	}
	return nil
}

// track records in managedFields what an update changed. If the field manager
// fails, the write goes on, as it does after UpdateNoErrors, which would log.
func (c call) track(live runtime.Object, obj *unstructured.Unstructured, manager string) *unstructured.Unstructured {
	tracked, err := c.fields[c.Subresource].Update(live, obj, cmp.Or(manager, managerFor(c.UserAgent)))
	if err == nil {
		return tracked.(*unstructured.Unstructured)
	}
	obj.SetManagedFields(nil)
	if linked.Minor() >= 37 {
		obj.SetManagedFields(live.(*unstructured.Unstructured).GetManagedFields())
	}
	return obj
}

// managerFor names the field manager of a client that gave none.
func managerFor(userAgent string) string {
	product, _, _ := strings.Cut(userAgent, "/")
	var name strings.Builder
	for _, r := range product {
		if name.Len()+len(string(r)) > metavalidation.FieldManagerMaxLength {
			break
		}
		if unicode.IsPrint(r) {
			name.WriteRune(r)
		}
	}
	return name.String()
}

func (c call) attributes(op admission.Operation, obj, old, options runtime.Object, dryRun []string) admission.Attributes {
	return admission.NewAttributesRecord(obj, old, c.kind, c.Namespace, c.Name, c.resource, c.Subresource, op, options, len(dryRun) > 0, c.User)
}

// mutate runs the mutating webhooks on the object in a.
func (c call) mutate(ctx context.Context, a admission.Attributes) error {
	if err := c.admission.(admission.MutationInterface).Admit(ctx, a, c.objects); err != nil {
		return err
	}
	dedupOwners(ctx, a.GetObject().(*unstructured.Unstructured), handlers.DuplicateOwnerReferencesAfterMutatingAdmissionWarningFormat)
	return nil
}

// dedupOwners drops repeated owner references, with a warning.
func dedupOwners(ctx context.Context, obj *unstructured.Unstructured, format string) {
	var kept []metav1.OwnerReference
	var dropped []string
	for _, ref := range obj.GetOwnerReferences() {
		if slices.ContainsFunc(kept, func(k metav1.OwnerReference) bool { return k.UID == ref.UID && equality.Semantic.DeepEqual(k, ref) }) {
			dropped = append(dropped, string(ref.UID))
		} else {
			kept = append(kept, ref)
		}
	}
	if len(dropped) > 0 {
		warning.AddWarning(ctx, "", fmt.Sprintf(format, strings.Join(dropped, ", ")))
		obj.SetOwnerReferences(kept)
	}
}
