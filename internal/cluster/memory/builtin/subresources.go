package builtin

import (
	"context"

	autoscalingv1 "k8s.io/api/autoscaling/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/util/managedfields"
	"k8s.io/apiserver/pkg/registry/rest"
	"sigs.k8s.io/structured-merge-diff/v6/fieldpath"
)

// withoutCreate is the storage of a subresource, through which nothing is created.
type withoutCreate struct{ rest.Patcher }

func (s withoutCreate) Update(ctx context.Context, name string, info rest.UpdatedObjectInfo, onCreate rest.ValidateObjectFunc,
	onUpdate rest.ValidateObjectUpdateFunc, _ bool, options *metav1.UpdateOptions,
) (runtime.Object, bool, error) {
	return s.Patcher.Update(ctx, name, info, onCreate, onUpdate, false, options)
}

var scaleKind = autoscalingv1.SchemeGroupVersion.WithKind("Scale")

// scaleStorage shows a workload as a Scale.
type scaleStorage struct {
	workloads rest.Patcher
	kind      *Kind
}

func (scaleStorage) New() runtime.Object { return newObject(scaleKind) }

func (s scaleStorage) Get(ctx context.Context, name string, options *metav1.GetOptions) (runtime.Object, error) {
	workload, err := s.workloads.Get(ctx, name, options)
	if err != nil {
		return nil, err
	}
	return scaleOf(workload), nil
}

func (s scaleStorage) Update(ctx context.Context, name string, info rest.UpdatedObjectInfo, _ rest.ValidateObjectFunc,
	onUpdate rest.ValidateObjectUpdateFunc, _ bool, options *metav1.UpdateOptions,
) (runtime.Object, bool, error) {
	validate := func(ctx context.Context, obj, old runtime.Object) error {
		return onUpdate(ctx, scaleOf(obj), scaleOf(old))
	}
	workload, _, err := s.workloads.Update(ctx, name, scaleUpdate{info, s.kind}, nil, validate, false, options)
	if err != nil {
		return nil, false, err
	}
	return scaleOf(workload), false, nil
}

// scaleUpdate turns the update of a Scale into that of its workload.
type scaleUpdate struct {
	rest.UpdatedObjectInfo
	kind *Kind
}

func (u scaleUpdate) UpdatedObject(ctx context.Context, old runtime.Object) (runtime.Object, error) {
	workload, gv := old.DeepCopyObject(), u.kind.kind.GroupVersion()
	meta := workload.(metav1.Object)
	managers := managedfields.NewScaleHandler(meta.GetManagedFields(), gv,
		managedfields.ResourcePathMappings{gv.String(): fieldpath.MakePathOrDie("spec", "replicas")})
	var err error
	current := scaleOf(workload)
	if current.ManagedFields, err = managers.ToSubresource(); err != nil {
		return nil, err
	}
	updated, err := u.UpdatedObjectInfo.UpdatedObject(ctx, current)
	if err != nil {
		return nil, err
	}
	scale := updated.(*autoscalingv1.Scale)
	if errs := validateReplicas(scale.Spec.Replicas); len(errs) > 0 {
		return nil, apierrors.NewInvalid(scaleKind.GroupKind(), scale.Name, errs)
	}
	part(workload, "Spec").FieldByName("Replicas").Elem().SetInt(int64(scale.Spec.Replicas))
	meta.SetResourceVersion(scale.ResourceVersion)
	entries, err := managers.ToParent(scale.ManagedFields)
	meta.SetManagedFields(entries)
	return workload, err
}

func scaleOf(workload runtime.Object) *autoscalingv1.Scale {
	meta, spec := workload.(metav1.Object), part(workload, "Spec")
	scale := newObject(scaleKind).(*autoscalingv1.Scale)
	scale.ObjectMeta = metav1.ObjectMeta{
		Name: meta.GetName(), Namespace: meta.GetNamespace(), UID: meta.GetUID(),
		ResourceVersion: meta.GetResourceVersion(), CreationTimestamp: meta.GetCreationTimestamp(),
	}
	scale.Spec.Replicas = int32(spec.FieldByName("Replicas").Elem().Int()) // It is defaulted.
	scale.Status.Replicas = int32(part(workload, "Status").FieldByName("Replicas").Int())
	switch selector := spec.FieldByName("Selector").Interface().(type) {
	case *metav1.LabelSelector:
		scale.Status.Selector = metav1.FormatLabelSelector(selector)
	case map[string]string:
		scale.Status.Selector = labels.Set(selector).String()
	}
	return scale
}
