package podmeta_test

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"reflect"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/intstr"
	"sigs.k8s.io/yaml"

	"github.com/kubeskew/skew/defaulting/podmeta"
	"github.com/kubeskew/skew/golden"
)

// These hashes are on running pods. Never regenerate the fixtures: if one
// changes, so does every user's workload.
func TestHash(t *testing.T) {
	golden.Run(t, "testdata/hash", golden.Typed(func(templates map[string]*corev1.PodTemplateSpec) (map[string]string, error) {
		hashes := map[string]string{}
		for name, template := range templates {
			hashes[name] = podmeta.Hash(template)
		}
		return hashes, nil
	}))
}

// What is hashed is spelled out here. Nothing in it comes from the Go types, so
// no release of k8s.io can change it.
func TestHashedText(t *testing.T) {
	var template corev1.PodTemplateSpec
	if err := yaml.UnmarshalStrict([]byte(`
metadata: {labels: {a: ""}, creationTimestamp: null}
spec:
  hostNetwork: true
  volumes: [{name: v, emptyDir: {}}]
  securityContext: {runAsUser: 0}
  containers:
  - {args: ["", <é>], resources: {limits: {cpu: "0.5"}}, livenessProbe: {tcpSocket: {port: 80}}}
`), &template); err != nil {
		t.Fatal(err)
	}
	sum := sha256.Sum256([]byte("{8:metadata{6:labels{1:a0:}}4:spec{" +
		"10:containers[{4:args[0:4:<é>]13:livenessProbe{9:tcpSocket{4:port(80)}}9:resources{6:limits{3:cpu(5e-1)}}}]" +
		"11:hostNetwork(true)15:securityContext{9:runAsUser(0)}7:volumes[{8:emptyDir{}4:name1:v}]}}"))
	if got, want := podmeta.Hash(&template), hex.EncodeToString(sum[:8]); got != want {
		t.Errorf("Hash = %s, want %s", got, want)
	}
}

// Every field of the linked k8s.io release must count, and none may be mistaken
// for another, or change on a trip through the API server's encoding.
func TestHashSeesEveryField(t *testing.T) {
	var template corev1.PodTemplateSpec
	seen := map[string]string{podmeta.Hash(nil): "nothing"}
	setEach(t, reflect.ValueOf(&template).Elem(), "template", func(path string) {
		before := template.DeepCopy()
		hash := podmeta.Hash(&template)
		if other, ok := seen[hash]; ok {
			t.Errorf("setting %s gives the hash of %s", path, other)
		}
		seen[hash] = path
		if !reflect.DeepEqual(before, &template) {
			t.Errorf("%s: Hash changed its argument", path)
		}
		var decoded corev1.PodTemplateSpec
		data, err := json.Marshal(before)
		if err != nil || json.Unmarshal(data, &decoded) != nil || podmeta.Hash(&decoded) != hash {
			t.Errorf("%s: the hash changes on a trip through %s (%v)", path, data, err)
		}
	})
	if len(seen) < 1000 {
		t.Errorf("only %d fields were set", len(seen))
	}
}

// setEach sets each place below v in turn, calls visit, and unsets it again.
func setEach(t *testing.T, v reflect.Value, path string, visit func(path string)) {
	defer v.SetZero()
	set := func(value any) {
		v.Set(reflect.ValueOf(value).Convert(v.Type()))
		visit(path)
	}
	switch v.Interface().(type) {
	case resource.Quantity:
		set(resource.MustParse("1.5Gi"))
		return
	case intstr.IntOrString:
		set(intstr.FromString("http"))
		set(intstr.FromInt32(80))
		return
	case metav1.Time:
		set(metav1.NewTime(time.Unix(1e9, 0)))
		return
	case *metav1.Time:
		set(&metav1.Time{Time: time.Unix(1e9, 0)})
		return
	case *metav1.FieldsV1:
		var fields metav1.FieldsV1
		if err := fields.UnmarshalJSON([]byte(`{"f:b": {}, "f:a": {}}`)); err != nil {
			t.Fatal(err)
		}
		set(&fields)
		return
	}
	switch v.Kind() {
	case reflect.Struct:
		for i := range v.NumField() {
			setEach(t, v.Field(i), path+"."+v.Type().Field(i).Name, visit)
		}
	case reflect.Pointer:
		set(reflect.New(v.Type().Elem()).Interface())
		setEach(t, v.Elem(), path+"*", visit)
	case reflect.Slice:
		set(reflect.MakeSlice(v.Type(), 1, 1).Interface())
		setEach(t, v.Index(0), path+"[0]", visit)
	case reflect.Map:
		m := reflect.MakeMap(v.Type())
		m.SetMapIndex(reflect.ValueOf("k").Convert(v.Type().Key()), reflect.Zero(v.Type().Elem()))
		set(m.Interface())
	case reflect.String:
		set("x")
	case reflect.Bool:
		set(true)
	case reflect.Int32, reflect.Int64:
		set(1)
	default:
		t.Errorf("%s: Hash has no frozen spelling for a %s", path, v.Kind())
	}
}

func TestHashOfWhatCannotBeEncoded(t *testing.T) {
	probe := &corev1.Probe{ProbeHandler: corev1.ProbeHandler{TCPSocket: &corev1.TCPSocketAction{}}}
	template := &corev1.PodTemplateSpec{Spec: corev1.PodSpec{Containers: []corev1.Container{{LivenessProbe: probe}}}}
	unset := podmeta.Hash(template)
	template.DeletionTimestamp = &metav1.Time{} // It is encoded as null.
	if podmeta.Hash(template) != unset {
		t.Error("a pointer to the zero time counts as set")
	}
	probe.TCPSocket.Port.Type = 7
	if podmeta.Hash(template) == unset {
		t.Error("a port of no known type counts as unset")
	}
}
