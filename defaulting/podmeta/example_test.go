package podmeta_test

import (
	"fmt"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/kubeskew/skew/defaulting/podmeta"
)

func ExampleMerge() {
	parent := metav1.ObjectMeta{Annotations: map[string]string{"team": "ml", "meta.helm.sh/release-name": "train"}}
	template := corev1.PodTemplateSpec{ObjectMeta: metav1.ObjectMeta{
		Labels:      map[string]string{"app": "mine"},
		Annotations: map[string]string{"gke-gcsfuse/volumes": "true"},
	}}
	selector := map[string]string{"app": "trainer"}

	merged, err := podmeta.Merge(podmeta.Input{
		Parents:  []metav1.ObjectMeta{parent},
		Template: template.ObjectMeta,
		Owned:    metav1.ObjectMeta{Labels: selector},
	})
	if err != nil {
		panic(err)
	}
	child := template.DeepCopy()
	merged.ApplyTo(child)

	fmt.Println(child.Labels, child.Annotations)
	fmt.Printf("%+v\n", merged.Conflicts)
	// Output:
	// map[app:trainer] map[gke-gcsfuse/volumes:true team:ml]
	// [{Field:labels Key:app Template:mine Owned:trainer}]
}

func ExampleAllow() {
	in := podmeta.Input{Parents: []metav1.ObjectMeta{{Labels: map[string]string{"example.com/team": "ml", "tier": "gold"}}}}
	merged, err := podmeta.Merge(in, podmeta.Deny("*"), podmeta.Allow("example.com/*"))
	fmt.Println(merged.Labels, err)
	// Output: map[example.com/team:ml] <nil>
}

func ExampleSync() {
	var live appsv1.Deployment
	live.Annotations = map[string]string{podmeta.KeysAnnotation: "annotations/debug"}
	live.Spec.Template.Annotations = map[string]string{"debug": "on", "kubectl.kubernetes.io/restartedAt": "noon"}
	merged := podmeta.Result{Annotations: map[string]string{"team": "ml"}}

	next, changed := podmeta.Sync(&live.Spec.Template, merged, live.Annotations[podmeta.KeysAnnotation])
	if changed {
		next.ApplyTo(&live.Spec.Template)
		metav1.SetMetaDataAnnotation(&live.ObjectMeta, podmeta.KeysAnnotation, merged.Keys())
		// Update the Deployment.
	}

	fmt.Println(live.Spec.Template.Annotations)
	// Output: map[kubectl.kubernetes.io/restartedAt:noon team:ml]
}

func ExampleMissing() {
	template := &corev1.PodTemplateSpec{ObjectMeta: metav1.ObjectMeta{Annotations: map[string]string{"gke-gcsfuse/volumes": "true"}}}
	fmt.Println(podmeta.Missing(template, &corev1.Pod{}))
	// Output: [metadata.annotations[gke-gcsfuse/volumes]]
}

func ExampleHash() {
	template := &corev1.PodTemplateSpec{Spec: corev1.PodSpec{Containers: []corev1.Container{{Name: "main", Image: "w:1.2.3"}}}}
	fmt.Println(podmeta.Hash(template))
	// Output: aa26c44fec0ceb7a
}

func ExampleLabelValue() {
	fmt.Println(podmeta.LabelValue("jane@example.com"))
	// Output: jane-example.com-8c87b489ce35cf2e
}

// The next release selects by another label, and adds one more.
func ExampleResult_KeepSelector() {
	var live appsv1.Deployment
	live.Spec.Selector = &metav1.LabelSelector{MatchLabels: map[string]string{"app": "web"}}
	live.Spec.Template.Labels = map[string]string{"app": "web"}
	selector := &metav1.LabelSelector{MatchLabels: map[string]string{"name": "web"}}
	merged := podmeta.Result{Labels: map[string]string{"name": "web", "tier": "front"}}

	for _, child := range []*appsv1.Deployment{&live, {}} {
		next := merged.NewChildrenOnly(&child.Spec.Template, "tier")
		next, child.Spec.Selector = next.KeepSelector(&child.Spec.Template, child.Spec.Selector, selector)
		next.ApplyTo(&child.Spec.Template)
		fmt.Println(child.Spec.Selector.MatchLabels, child.Spec.Template.Labels)
	}
	// Output:
	// map[app:web] map[app:web]
	// map[name:web] map[name:web tier:front]
}
