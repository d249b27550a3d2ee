package clustertest_test

import (
	"bytes"
	"context"
	"encoding/json"
	"flag"
	"fmt"
	"io"
	"math/rand/v2"
	"net/http"
	"reflect"
	"strings"
	"sync/atomic"
	"testing"

	admissionv1 "k8s.io/api/admission/v1"
	"sigs.k8s.io/controller-runtime/pkg/webhook/admission"
	"sigs.k8s.io/yaml"

	"github.com/kubeskew/skew/defaulting"
	"github.com/kubeskew/skew/golden/replay"
	"github.com/kubeskew/skew/internal/cluster/clients"
	"github.com/kubeskew/skew/internal/fieldtype"
	"github.com/kubeskew/skew/internal/jsontree"
	"github.com/kubeskew/skew/internal/testing/ratchettest"
	"github.com/kubeskew/skew/internal/testing/storytest"
)

var randomSteps = flag.Int("steps", 1000, "how many writes TestRandomWrites makes")

// The upgrade changes four defaults, adds two, and tightens a rule. Clients never send
// a value that is a default in either release, so a stored value shows where it came from.
var (
	requesterDefaults = []string{"stamps-user", "clears-approval"}
	oldRelease        = ratchettest.Release{
		Defaults: append([]string{"old-tier", "old-pull", "old-os", "network"}, requesterDefaults...),
		Rules:    []string{"size", "lock", "administrator-removes-finalizers"},
	}
	newRelease = ratchettest.Release{
		Defaults:  append([]string{"tier", "pull", "os", "other-network", "rollout", "protocol"}, requesterDefaults...),
		Tightened: []string{"not-legacy"},
		Rules:     []string{"too-long", "tier-is-immutable", "size", "lock", "administrator-removes-finalizers"},
	}
	renewals = map[string]string{`"bronze"`: `"gold"`, `"IfNotPresent"`: `"Always"`, `"any"`: `"linux"`, `true`: `false`}
)

// choices are the values that clients give to each field. The empty one leaves it out.
var choices = []struct {
	path   string
	values []string
}{
	{"spec.size", []string{"", "1", "2", "3", "4", "5", "6", "-1"}},
	{"spec.tier", []string{"", "", "", "", "silver", "legacy"}},
	{"spec.tls", []string{"", "true"}},
	{"spec.args", []string{"", "", "", "[a]", "[a]", "[a, b]"}},
	{"spec.network", []string{"", "{}", "{}", "{subdomain: a}"}},
	{"spec.storage", []string{"", "{}"}}, // Kubernetes itself takes two applies to empty a block
	{"spec.selector", []string{"", "{}", "{zone: a}", "{os: mine}"}},
	{"spec.items", []string{"", "[{name: a}]", "[{name: a, security: {}}, {name: b}]", "[{name: b}, {name: a, pull: Never}]", "[{name: b, image: i}]"}},
	{"spec.ports", []string{"", "[{port: 1}]", "[{port: 2}, {port: 1}]"}},
	{"metadata.finalizers", []string{"", "[example.com/a]", "[example.com/a]"}},
	{"metadata.labels.team", []string{"", "a", "b"}},
	{"metadata.annotations.lock", append(make([]string, 60), "locked")},
}

// Two users write to objects in every way, before and after an upgrade. Every second round
// has a later webhook, which makes the API server call the ratchet twice.
func TestRandomWrites(t *testing.T) {
	const objects, stepsPerRelease = 25, 10
	seen := map[string]int{}
	for round := range *randomSteps / (2 * objects * stepsPerRelease) {
		w := newWalk(t, uint64(round), seen)
		for _, release := range []ratchettest.Release{oldRelease, newRelease} {
			release.Reinvoked = round%2 == 1
			w.install(release)
			for step := range objects * stepsPerRelease {
				w.step(fmt.Sprint("w", step%objects))
			}
		}
	}
	t.Log(seen)
	for _, event := range []string{"refused", "withheld default", "tightened rule", "old default kept", "repeated apply"} {
		if seen[event] == 0 {
			t.Errorf("no step was a case of %q", event)
		}
	}
}

type walk struct {
	*testing.T
	*rand.Rand
	seed    uint64
	seen    map[string]int
	cluster *replay.Cluster
	release ratchettest.Release
	// sent is what the ratchet was first asked about the present write.
	sent    *admission.Request
	stored  map[string]*jsontree.Value
	history map[string][]string
}

func newWalk(t *testing.T, seed uint64, seen map[string]int) *walk {
	cluster, err := replay.NewCluster(replay.Release{Manifests: ratchettest.Manifests})
	if err != nil {
		t.Fatal(err)
	}
	return &walk{T: t, Rand: rand.New(rand.NewPCG(seed, 0)), seed: seed, seen: seen, cluster: cluster,
		stored: map[string]*jsontree.Value{}, history: map[string][]string{}}
}

func (w *walk) must(err error) {
	w.Helper()
	if err != nil {
		w.Fatal(err)
	}
}

func (w *walk) tree(v any) *jsontree.Value {
	w.Helper()
	tree, err := jsontree.From(v)
	w.must(err)
	return tree
}

func (w *walk) install(release ratchettest.Release) {
	manifests, err := release.Manifests()
	w.must(err)
	webhooks, err := release.Webhooks(new(atomic.Int64))
	w.must(err)
	w.release = release
	w.must(w.cluster.Install(replay.Release{Manifests: manifests, Webhooks: http.HandlerFunc(func(out http.ResponseWriter, in *http.Request) {
		if in.URL.Path == defaulting.MutatePath(ratchettest.Kind) && w.sent == nil {
			var review admissionv1.AdmissionReview
			body, _ := io.ReadAll(in.Body) // it is in memory
			_ = json.Unmarshal(body, &review)
			w.sent, in.Body = &admission.Request{AdmissionRequest: *review.Request}, io.NopCloser(bytes.NewReader(body))
		}
		webhooks.ServeHTTP(out, in)
	})}))
	for name := range w.history {
		w.history[name] = append(w.history[name], "upgrade")
	}
}

func (w *walk) edit(field int) clients.Edit {
	path, err := jsontree.ParsePath(choices[field].path)
	w.must(err)
	edit := clients.Edit{Path: path}
	if text := choices[field].values[w.IntN(len(choices[field].values))]; text != "" {
		data, err := yaml.YAMLToJSON([]byte(text))
		w.must(err)
		edit.Value = w.tree(json.RawMessage(data))
	}
	return edit
}

func (w *walk) write(stored *jsontree.Value, user string) clients.Write {
	verbs := []clients.Verb{clients.Create, clients.Apply, clients.ClientSideApply}
	switch {
	case stored.IsTerminating() && w.IntN(2) == 0:
		return clients.Write{Verb: clients.Patch, Manager: user, Edits: []clients.Edit{{Path: jsontree.Fields("metadata", "finalizers")}}}
	case stored != nil && w.IntN(25) == 0:
		return clients.Write{Verb: clients.Delete}
	case stored != nil:
		verbs = []clients.Verb{clients.Apply, clients.ForceApply, clients.ClientSideApply, clients.Replace, clients.Patch, clients.Update}
	}
	write := clients.Write{Verb: verbs[w.IntN(len(verbs))], Manager: user}
	if write.Verb == clients.Patch || write.Verb == clients.Update {
		write.Edits = []clients.Edit{w.edit(w.IntN(len(choices)))}
		return write
	}
	write.Manifest = w.tree(json.RawMessage(`{"apiVersion":"ratchet.example.com/v1","kind":"Widget","spec":{}}`))
	for field := range choices {
		write.Manifest = w.edit(field).Apply(write.Manifest)
	}
	return write
}

func (w *walk) step(name string) {
	user := []string{"bob", ratchettest.Administrator}[w.IntN(2)]
	client, err := storytest.Cluster{Config: w.cluster.Config(), Namespace: "default"}.Client(user)
	w.must(err)
	before := w.stored[name]
	write := w.write(before, user)
	w.sent = nil
	answer := client.Send(w.Context(), name, write)
	fail := func(format string, args ...any) {
		w.Fatalf("seed %d: %s, after\n%s", w.seed, fmt.Sprintf(format, args...), strings.Join(w.history[name], "\n"))
	}
	if answer.Err != nil {
		w.seen["refused"]++
		return
	}
	after := answer.Object
	w.history[name] = append(w.history[name], fmt.Sprintf("%s: %s\n%s", user, write, lasting(after)))
	if w.stored[name], err = client.Get(w.Context(), name); err != nil {
		defer delete(w.history, name) // it is gone
	}
	if write.Verb == clients.Delete {
		return
	}
	if why := w.checkAgainstPlain(after); why != "" {
		fail("%s", why)
	}
	for path, old := range defaultedValues(before) {
		if now := defaultedValues(after)[path]; now != "" && now == renewals[old] {
			fail("the default at %s went from %s to %s", path, old, now)
		} else if now == old && renewals[old] != "" && len(w.release.Tightened) > 0 {
			w.seen["old default kept"]++
		}
	}
	if isApply := strings.HasSuffix(string(write.Verb), "apply"); isApply && w.stored[name] != nil {
		if again := client.Send(w.Context(), name, write); again.Err == nil {
			w.seen["repeated apply"]++
			if a, b := lasting(after), lasting(again.Object); a != b {
				fail("the same apply changed\n%s\nto\n%s", a, b)
			}
		}
	}
}

// lasting returns what a repeated apply must not change.
func lasting(obj *jsontree.Value) string {
	return fmt.Sprint(obj.Get("metadata").Get("generation"), obj.Get("spec"), "\n", obj.Annotations().Get(defaulting.RecordAnnotation).Text())
}

func defaultedValues(obj *jsontree.Value) map[string]string {
	spec, values := obj.Get("spec"), map[string]string{}
	add := func(path string, v *jsontree.Value) {
		if v != nil {
			values[path] = v.String()
		}
	}
	add("tier", spec.Get("tier"))
	add("selector.os", spec.Get("selector").Get("os"))
	add("network.dns", spec.Get("network").Get("dns"))
	for _, item := range spec.Get("items").Items() {
		add("item "+item.Get("name").Text(), item.Get("pull"))
	}
	return values
}

// checkAgainstPlain says why a write that was admitted should not have been, if so.
func (w *walk) checkAgainstPlain(after *jsontree.Value) string {
	ctx := admission.NewContextWithRequest(w.Context(), *w.sent)
	decode := func(data []byte) (widget *ratchettest.Widget) {
		if len(data) > 0 {
			w.must(json.Unmarshal(data, &widget))
		}
		return widget
	}
	old, plain, result := decode(w.sent.OldObject.Raw), decode(w.sent.Object.Raw), decode(after.JSON())
	w.must(ratchettest.Defaults(w.release.Defaults...)(ctx, plain))
	finishesDeletion := old != nil && old.DeletionTimestamp != nil && len(plain.Finalizers) < len(old.Finalizers)
	if finishesDeletion && len(plain.Finalizers) == 0 {
		result = plain // the answer is the object as it was
	}
	const by = "example.com/by"
	if result.Annotations[by] != plain.Annotations[by] || (result.Spec.TLS != plain.Spec.TLS && !finishesDeletion) {
		return "what depends on the requester is not as the plain defaulter has it"
	}
	refusal := func(ctx context.Context, v ratchettest.Validator, obj *ratchettest.Widget) error {
		_, err := v.ValidateUpdate(ctx, old, obj)
		return err
	}
	all, untightened := w.release.Validator(), ratchettest.Validator{Rules: w.release.Rules}
	if refusal(ctx, all, plain) == nil {
		return ""
	}
	// Each exception is worked out here from the objects, without the library's help.
	asSent := decode(w.sent.Object.Raw)
	if old != nil && asSent.Spec.Tier == "" {
		plain.Spec.Tier = old.Spec.Tier
	}
	widgets := fieldtype.FromType(reflect.TypeFor[*ratchettest.Widget]())
	sameSpec := old != nil && widgets.Field("spec").Equivalent(w.tree(old.Spec), after.Get("spec"))
	switch err := refusal(ctx, all, plain); {
	case err == nil && result.Spec.Tier == plain.Spec.Tier:
		w.seen["withheld default"]++
	case old != nil && old.Spec.Tier == "legacy" && result.Spec.Tier == "legacy" && refusal(ctx, untightened, plain) == nil:
		w.seen["tightened rule"]++
	case finishesDeletion && sameSpec && refusal(ctx, untightened, old) != nil && !strings.Contains(fmt.Sprint(err), "not for this user"):
		w.seen["finished deletion"]++
	case err == nil && finishesDeletion:
		w.seen["withheld default"]++
	default:
		return fmt.Sprintf("the write was admitted in spite of %q", err)
	}
	return ""
}
