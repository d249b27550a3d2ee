package builtin

import (
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"slices"
	"strconv"

	appsv1 "k8s.io/api/apps/v1"
	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apiserver/pkg/admission"
	"k8s.io/utils/ptr"
)

// admit does what the API server's own admission plugins do, before any webhook.
func admit(a admission.Attributes) {
	switch o := a.GetObject().(type) {
	case *corev1.Pod:
		old, _ := a.GetOldObject().(*corev1.Pod)
		admitPod(o, old)
	case *corev1.PersistentVolumeClaim:
		const protection = "kubernetes.io/pvc-protection"
		if a.GetOperation() == admission.Create && !slices.Contains(o.Finalizers, protection) {
			o.Finalizers = append(o.Finalizers, protection)
		}
	}
}

// admitPod stands in for the plugins Priority and DefaultTolerationSeconds.
func admitPod(pod, old *corev1.Pod) {
	if old != nil {
		fill(&pod.Spec.Priority, old.Spec.Priority)
		fill(&pod.Spec.PreemptionPolicy, old.Spec.PreemptionPolicy)
	} else {
		fillPointer(&pod.Spec.Priority, 0)
		fillPointer(&pod.Spec.PreemptionPolicy, corev1.PreemptLowerPriority)
	}
	for _, taint := range []string{corev1.TaintNodeNotReady, corev1.TaintNodeUnreachable} {
		tolerates := func(t corev1.Toleration) bool {
			return (t.Key == "" || t.Key == taint) && (t.Effect == "" || t.Effect == corev1.TaintEffectNoExecute)
		}
		if !slices.ContainsFunc(pod.Spec.Tolerations, tolerates) {
			pod.Spec.Tolerations = append(pod.Spec.Tolerations, corev1.Toleration{
				Key: taint, Operator: corev1.TolerationOpExists, Effect: corev1.TaintEffectNoExecute, TolerationSeconds: ptr.To[int64](300),
			})
		}
	}
}

// prepareCreate runs after the mutating webhooks, when the object has its uid.
func prepareCreate(obj runtime.Object) {
	switch o := obj.(type) {
	case *corev1.Pod:
		o.Status.Phase, o.Status.QOSClass = corev1.PodPending, qosClass(&o.Spec)
		if len(o.Spec.SchedulingGates) > 0 {
			o.Status.Conditions = []corev1.PodCondition{{
				Type: corev1.PodScheduled, Status: corev1.ConditionFalse, LastTransitionTime: o.CreationTimestamp,
				Reason: corev1.PodReasonSchedulingGated, Message: "Scheduling is blocked due to non-empty scheduling gates",
			}}
		}
	case *appsv1.DaemonSet:
		setTemplateGeneration(o, max(1, templateGeneration(o)))
	case *batchv1.Job:
		if !*o.Spec.ManualSelector {
			selectOwnPods(o)
		}
	case *corev1.Service:
		allocate(o, corev1.ServiceSpec{})
	case *corev1.Namespace:
		if !slices.Contains(o.Spec.Finalizers, corev1.FinalizerKubernetes) {
			o.Spec.Finalizers = append(o.Spec.Finalizers, corev1.FinalizerKubernetes)
		}
	}
}

// prepareUpdate runs after the mutating webhooks too.
func prepareUpdate(obj, stored runtime.Object) {
	switch old := stored.(type) {
	case *appsv1.Deployment:
		// Its annotations are copied to its ReplicaSets, so its controller must see them change.
		if d := obj.(*appsv1.Deployment); !equality.Semantic.DeepEqual(d.Annotations, old.Annotations) {
			d.Generation = old.Generation + 1
		}
	case *appsv1.DaemonSet:
		d, generation := obj.(*appsv1.DaemonSet), templateGeneration(old)
		if !equality.Semantic.DeepEqual(d.Spec.Template, old.Spec.Template) {
			generation++
		}
		setTemplateGeneration(d, generation)
	case *corev1.Service:
		allocate(obj.(*corev1.Service), old.Spec)
	case *corev1.Namespace:
		obj.(*corev1.Namespace).Spec.Finalizers = old.Spec.Finalizers
	}
}

func qosClass(spec *corev1.PodSpec) corev1.PodQOSClass {
	asksForAny, guaranteed := false, true
	for _, c := range containers(spec) {
		for _, name := range []corev1.ResourceName{corev1.ResourceCPU, corev1.ResourceMemory} {
			limit, request := c.Resources.Limits[name], c.Resources.Requests[name]
			asksForAny = asksForAny || !limit.IsZero() || !request.IsZero()
			guaranteed = guaranteed && !limit.IsZero() && limit.Equal(request)
		}
	}
	switch {
	case !asksForAny:
		return corev1.PodQOSBestEffort
	case guaranteed:
		return corev1.PodQOSGuaranteed
	}
	return corev1.PodQOSBurstable
}

// A DaemonSet counts the changes to its template in an annotation.
func templateGeneration(d *appsv1.DaemonSet) int {
	n, _ := strconv.Atoi(d.Annotations[appsv1.DeprecatedTemplateGeneration])
	return n
}

func setTemplateGeneration(d *appsv1.DaemonSet, n int) {
	metav1.SetMetaDataAnnotation(&d.ObjectMeta, appsv1.DeprecatedTemplateGeneration, strconv.Itoa(n))
}

// selectOwnPods gives a new Job a selector that no other has.
func selectOwnPods(j *batchv1.Job) {
	for key, value := range map[string]string{
		"job-name": j.Name, batchv1.JobNameLabel: j.Name, "controller-uid": string(j.UID), batchv1.ControllerUidLabel: string(j.UID),
	} {
		if !metav1.HasLabel(j.Spec.Template.ObjectMeta, key) {
			metav1.SetMetaDataLabel(&j.Spec.Template.ObjectMeta, key, value)
		}
	}
	fillPointer(&j.Spec.Selector, metav1.LabelSelector{})
	if _, selected := j.Spec.Selector.MatchLabels[batchv1.ControllerUidLabel]; !selected {
		metav1.AddLabelToSelector(j.Spec.Selector, batchv1.ControllerUidLabel, string(j.UID))
	}
}

func hasNodePorts(spec *corev1.ServiceSpec) bool {
	return spec.Type == corev1.ServiceTypeNodePort || spec.Type == corev1.ServiceTypeLoadBalancer
}

// allocate gives a Service its address and node ports on a cluster that has IPv4 alone.
// They follow from its name, and an update that omits them keeps them.
func allocate(s *corev1.Service, was corev1.ServiceSpec) {
	spec := &s.Spec
	if spec.Type == corev1.ServiceTypeExternalName {
		spec.ClusterIP, spec.ClusterIPs, spec.IPFamilies, spec.IPFamilyPolicy = "", nil, nil, nil
		return
	}
	if len(spec.ClusterIPs) > 0 {
		fill(&spec.ClusterIP, spec.ClusterIPs[0])
	}
	sum := sha256.Sum256([]byte(s.Namespace + "/" + s.Name))
	fill(&spec.ClusterIP, was.ClusterIP)
	fill(&spec.ClusterIP, fmt.Sprintf("10.%d.%d.%d", 96+sum[0]%16, sum[1], sum[2]))
	spec.ClusterIPs = []string{spec.ClusterIP}

	families, policy := []corev1.IPFamily{corev1.IPv4Protocol}, corev1.IPFamilyPolicySingleStack
	if unmanaged := spec.ClusterIP == corev1.ClusterIPNone && len(spec.Selector) == 0; unmanaged {
		families, policy = append(families, corev1.IPv6Protocol), corev1.IPFamilyPolicyRequireDualStack
	}
	fill(&spec.IPFamilyPolicy, was.IPFamilyPolicy)
	fillPointer(&spec.IPFamilyPolicy, policy)
	if len(spec.IPFamilies) == 0 {
		spec.IPFamilies = families
	}

	for i := range spec.Ports {
		port := &spec.Ports[i]
		if !hasNodePorts(spec) {
			port.NodePort = 0
			continue
		}
		if j := slices.IndexFunc(was.Ports, func(p corev1.ServicePort) bool { return p.Name == port.Name }); j >= 0 {
			fill(&port.NodePort, was.Ports[j].NodePort)
		}
		const firstNodePort, nodePorts = 30000, 2768
		fill(&port.NodePort, firstNodePort+(int32(binary.BigEndian.Uint16(sum[3:]))+port.Port)%nodePorts)
	}
}
