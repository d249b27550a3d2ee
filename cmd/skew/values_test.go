package main

import (
	"encoding/base64"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	admissionv1 "k8s.io/api/admission/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/validation/field"
	"k8s.io/utils/ptr"
	"sigs.k8s.io/yaml"

	"github.com/kubeskew/skew/internal/testing/verdicttest"
)

// Every value that these tests plant has one of these marks, also once it is cut, encoded, or raised by a made-up edit.
var canary = regexp.MustCompile(`(?i)c4n4ry|73914|7\.3914|YzRuNHJ5`)

var canaries = map[string]string{
	"plain":        "c4n4ry",
	"escapes":      "c4n4ry\" \\\"c4n4ry\n\t'c4n4ry' <c4n4ry>&\u2028éc4n4ry",
	"long":         strings.Repeat("c4n4ry ", 300),
	"like a path":  "status.c4n4ry[c4n4ry]",
	"like a cause": "x: Forbidden: c4n4ry in body should match 'c4n4ry', failed rule: c4n4ry",
}

func writeFile(t *testing.T, name string, data []byte) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, data, 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

// leak is an upgrade whose report would quote a value.
type leak struct {
	name string
	// to replaces properties of spec, and may go on with more of its schema. from does so in both releases.
	from, to string
	// more is the rest of the new release, and answer is its webhook, which is given the token.
	more   string
	answer func(w http.ResponseWriter, token string) *admissionv1.AdmissionResponse
	// oldMore is the rest of the old release, and edit is the spec of a second manifest.
	oldMore, edit string
	// want is what the report must still say.
	want string
}

func rule(text string) string { return `x-kubernetes-validations: [{` + text + `}]` }

func deny(status metav1.Status) *admissionv1.AdmissionResponse {
	return &admissionv1.AdmissionResponse{Result: &status}
}

func invalid(err *field.Error) *admissionv1.AdmissionResponse {
	return deny(apierrors.NewInvalid(schema.GroupKind{Kind: "Widget"}, "w", field.ErrorList{err}).ErrStatus)
}

func leaks() []leak {
	const validating, mutating = `webhooks: [{does: deny}]`, `webhooks: [{does: fill}]`
	token := func(more string) string { return `token: {type: string, maxLength: 4000, ` + more + `}` }
	return []leak{
		{name: "pruned", to: `token: null, pin: null, auth: null, users: null`, want: "The stored value <hidden> is lost"},
		{name: "enum", to: token(`enum: [a, b]`), want: `Unsupported value: <hidden>: supported values: "a", "b"`},
		{name: "pattern", to: token(`pattern: '^[a-z]+$'`), want: "should match '^[a-z]+$'"},
		{name: "format", to: token(`format: uuid`), want: "must be of type uuid: <hidden>"},
		{name: "length", to: `token: {type: string, maxLength: 2}`, want: "may not be more than 2 bytes"},
		{name: "maximum", to: `pin: {type: integer, maximum: 1000000}, ratio: {type: number, maximum: 0.5}`, want: "should be less than or equal to 0.5"},
		{name: "retyped", to: `token: {type: integer}, pin: {type: string}, auth: {type: string}`, want: "must be of type integer"},
		{name: "set", to: `tags: {type: array, x-kubernetes-list-type: set, items: {type: string}}`, want: "Duplicate value: <hidden>"},
		{
			name: "list keys", want: "Duplicate value: <hidden>",
			to: `users: {type: array, x-kubernetes-list-type: map, x-kubernetes-list-map-keys: [name], items: {type: object, required: [name], properties: {name: {type: string}, pin: {type: string}}}}`,
		},
		{name: "rule", to: token(rule(`rule: "self == 'a'"`)), want: "failed rule: self == 'a'"},
		{name: "message", to: token(rule(`rule: "self == 'a'", message: only a will do`)), want: "only a will do"},
		{name: "evaluation", to: token(rule(`rule: "url(self).getHost() != ''"`)), want: "evaluating rule: url(self).getHost() != ''"},
		{
			name: "messageExpression", want: "the token <hidden> is too weak",
			to: token(rule(`rule: "self == 'a'", messageExpression: "'the token ' + self.upperAscii().substring(0, 6) + ' is too weak'"`)),
		},
		{name: "made-up edit", to: `pin: {type: integer, ` + rule(`rule: self == oldSelf`) + `}`, want: "when spec.pin is set to <hidden>"},
		{name: "given edit", edit: `unknown: c4n4ry`, want: "The edit to <hidden> is accepted"},
		{name: "scale", oldMore: `scale: .spec.pin`, more: `scale: .spec.other`, to: `other: {type: integer, default: 1}`, want: "showed spec.replicas as <hidden>"},
		{name: "default beside a value", to: `users: {type: array, items: {type: object, x-kubernetes-preserve-unknown-fields: true, properties: {role: {type: string, default: guest}}}}`, want: `default is now "guest"`},
		{name: "policy", more: `policy: "object.spec.auth[object.spec.token] == 1"`, want: "no such key: <hidden>"},
		{name: "refused by the old release", from: token(`enum: [a]`), want: "spec.token: Unsupported value: <hidden>"},
		{name: "denial in prose", more: validating, want: `by webhook "deny.example.com"`, answer: func(_ http.ResponseWriter, token string) *admissionv1.AdmissionResponse {
			return deny(metav1.Status{Message: token + " is known as " + base64.StdEncoding.EncodeToString([]byte(token))})
		}},
		{name: "field error", more: validating, want: "Invalid value: <hidden>", answer: func(_ http.ResponseWriter, token string) *admissionv1.AdmissionResponse {
			return invalid(field.Invalid(field.NewPath("spec", "token"), token, "not "+token))
		}},
		{name: "value in a path", more: validating, want: "field: spec.users\n", answer: func(http.ResponseWriter, string) *admissionv1.AdmissionResponse {
			return invalid(field.Forbidden(field.NewPath("spec", "users").Key("c4n4ry").Child("pin"), ""))
		}},
		{name: "number in a path", more: validating, want: "field: spec.users\n", answer: func(http.ResponseWriter, string) *admissionv1.AdmissionResponse {
			return invalid(field.Forbidden(field.NewPath("spec", "users").Key("7391458"), ""))
		}},
		{name: "overwritten", more: mutating, want: "<hidden> becomes <hidden>", answer: func(_ http.ResponseWriter, token string) *admissionv1.AdmissionResponse {
			patch, _ := json.Marshal([]any{map[string]any{"op": "add", "path": "/spec/token", "value": token + "!"}})
			return &admissionv1.AdmissionResponse{Allowed: true, Patch: patch, PatchType: ptr.To(admissionv1.PatchTypeJSONPatch)}
		}},
		{name: "failed call", more: validating, want: "failed to call webhook", answer: func(w http.ResponseWriter, token string) *admissionv1.AdmissionResponse {
			http.Error(w, token, http.StatusInternalServerError)
			return nil
		}},
		{
			name: "failed conversion", want: "conversion webhook", more: `converts: true, versions: [{name: v1, spec: *spec}, {name: v2, spec: *spec}]`,
			answer: func(w http.ResponseWriter, token string) *admissionv1.AdmissionResponse {
				http.Error(w, token, http.StatusInternalServerError)
				return nil
			},
		},
	}
}

// args writes the releases and the objects, and returns the command that checks them.
func (l leak) args(t *testing.T, token string) []string {
	t.Helper()
	release := func(name, more string, changes ...string) string {
		properties := map[string]any{}
		for _, text := range append([]string{`token: {type: string}, pin: {type: integer}, ratio: {type: number}, tags: {type: array, items: {type: string}},
			auth: {type: object, x-kubernetes-preserve-unknown-fields: true}, users: {type: array, items: {type: object, x-kubernetes-preserve-unknown-fields: true}}`}, changes...) {
			if err := yaml.Unmarshal([]byte("{"+text+"}"), &properties); err != nil {
				t.Fatal(err)
			}
		}
		maps.DeleteFunc(properties, func(_ string, v any) bool { return v == nil })
		spec, _ := json.Marshal(properties)
		c, err := verdicttest.Read(fmt.Appendf(nil, "from: {spec: &spec {properties: %s}, %s}", spec, more))
		if err != nil {
			t.Fatal(err)
		}
		return writeFile(t, name, c.From.Manifests("example.com"))
	}
	quoted, _ := json.Marshal(token)
	object := fmt.Sprintf(`{"apiVersion": "example.com/v1", "kind": "Widget", "metadata": {"name": "w", "annotations": {"note": %[1]s}}, "spec": {
		"token": %[1]s, "pin": 7391458, "ratio": 73914.5, "tags": [%[1]s, %[1]s], "auth": {"basic": [{"password": %[1]s}]},
		"users": [{"name": %[1]s, "pin": 7391458}, {"name": %[1]s}]}}`, quoted)
	args := []string{
		"upgrade", "--from", release("old.json", l.oldMore, l.from), "--to", release("new.json", l.more, l.from, l.to), writeFile(t, "w.json", []byte(object)),
		writeFile(t, "empty.yaml", []byte(`{apiVersion: example.com/v1, kind: Widget, metadata: {name: empty}}`)),
	}
	if l.edit != "" {
		args = append(args, "--edited", writeFile(t, "edit.yaml", fmt.Appendf(nil, `{apiVersion: example.com/v1, kind: Widget, metadata: {name: w}, spec: {%s}}`, l.edit)))
	}
	if l.answer == nil {
		return args
	}
	return append(args, "--to-webhooks", serveAnswer(t, func(w http.ResponseWriter) *admissionv1.AdmissionResponse { return l.answer(w, token) }))
}

// serveAnswer returns the URL of a webhook. If answer returns nil, it has written the response itself.
func serveAnswer(t *testing.T, answer func(http.ResponseWriter) *admissionv1.AdmissionResponse) string {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		var review admissionv1.AdmissionReview
		body, _ := io.ReadAll(r.Body)
		_ = json.Unmarshal(body, &review)
		if review.Response = answer(w); review.Response != nil {
			review.Response.UID = review.Request.UID
			w.Header().Set("Content-Type", "application/json")
			_ = json.NewEncoder(w).Encode(review)
		}
	}))
	t.Cleanup(server.Close)
	return server.URL
}

func with(args []string, more ...string) outcome { return skew("", slices.Concat(args, more)...) }

func TestNoValueIsPrintedUnasked(t *testing.T) {
	t.Parallel()
	for _, l := range leaks() {
		t.Run(l.name, func(t *testing.T) {
			t.Parallel()
			plain := l.args(t, canaries["plain"])
			hidden, shown := with(plain), with(plain, "--show-values")
			if all := hidden.Stdout + hidden.Stderr; !strings.Contains(all, l.want) {
				t.Errorf("the report lacks %q:\n%s", l.want, all)
			}
			if hidden.Status != shown.Status || strings.Contains(shown.Stdout+shown.Stderr, "<hidden>") || strings.Contains(shown.Stdout, "--show-values") {
				t.Errorf("--show-values turns status %d into %+v", hidden.Status, shown)
			}
			hasValue := canary.MatchString(shown.Stdout + shown.Stderr)
			for name, token := range canaries {
				args := l.args(t, token)
				runs := [][]string{{"-o", "json", "--ignore", "lost", "--ignore", "refused", "--ignore", "invalid"}}
				for _, format := range formatNames() {
					// The formats print the same messages, so one awkward value is enough for them all.
					if name == "escapes" {
						runs = append(runs, []string{"-o", format})
					}
				}
				for _, flags := range runs {
					got := with(args, flags...)
					if canary.MatchString(withoutFiles(got.Stdout + got.Stderr)) {
						t.Errorf("the %s value is printed under %s:\n%s%s", name, flags, got.Stdout, got.Stderr)
					}
					if name == "escapes" && hasValue && !strings.Contains(got.Stdout, "--show-values") {
						t.Errorf("%s does not say how to see the values:\n%s", flags, got.Stdout)
					}
				}
			}
		})
	}
}

// withoutFiles drops the random digits of temporary folders.
func withoutFiles(text string) string { return temporary.ReplaceAllString(text, "") }

var temporary = regexp.MustCompile(`\d+[/\\]+\d{3}[/\\]`)

func TestAPatternMatchesAPathThatIsHidden(t *testing.T) {
	t.Parallel()
	i := slices.IndexFunc(leaks(), func(l leak) bool { return l.name == "value in a path" })
	if got := with(leaks()[i].args(t, "x"), "--ignore", "refused=spec.users.c4n4ry"); got.Status != 0 {
		t.Errorf("got %+v, want the finding accepted", got)
	}
}

func TestASecretIsNotPrintedWhenAskedEither(t *testing.T) {
	t.Parallel()
	const secret = `{"apiVersion": "v1", "kind": "Secret", "metadata": {"name": "s"}, "stringData": {"token": %s}}`
	for name, token := range canaries {
		quoted, _ := json.Marshal(token)
		file := writeFile(t, "secret.json", fmt.Appendf(nil, secret, quoted))
		// The Widget holds the Secret's value.
		copied := leak{to: `token: null, auth: null`}.args(t, token)
		// The Secret itself is checked, since a webhook is for it.
		hook := writeFile(t, "hook.yaml", []byte(edited(t, webhooks, "[example.com]", `[""]`, "[widgets]", "[secrets]")))
		guarded := []string{"upgrade", "--from", v1, "--to", v1, "--to", hook, objectsFile, "--to-webhooks", serveAnswer(t, func(http.ResponseWriter) *admissionv1.AdmissionResponse {
			return deny(metav1.Status{Message: "too weak: " + strings.ToUpper(token)})
		})}
		for _, args := range [][]string{copied, guarded} {
			for _, format := range formatNames() {
				got := with(args, file, "--show-values", "-o", format)
				if got.Status != 1 || canary.MatchString(withoutFiles(got.Stdout+got.Stderr)) {
					t.Errorf("the %s value, as %s: got %+v, want a finding without it", name, format, got)
				}
			}
		}
	}
}

func TestAnErrorPrintsNoValue(t *testing.T) {
	t.Parallel()
	check := []string{"upgrade", "--from", v1, "--to", v2}
	badGateway := serveAnswer(t, func(w http.ResponseWriter) *admissionv1.AdmissionResponse {
		http.Error(w, "c4n4ry", http.StatusBadGateway)
		return nil
	})
	for name, got := range map[string]outcome{
		"an alias":   skew(edited(t, objectsFile, "red", "*c4n4ry"), append(check, "-")...),
		"a tag":      skew(edited(t, objectsFile, "red", "!!int c4n4ry"), append(check, "-")...),
		"a label":    skew(edited(t, objectsFile, "{name: small}", "{name: small, labels: {a: c4n4ry!}}"), append(check, "-")...),
		"a time":     skew(`{apiVersion: v1, kind: Namespace, metadata: {name: a, deletionTimestamp: c4n4ry}}`, append(check, "-", objectsFile)...),
		"a 502 page": with(check, objectsFile, "--to", webhooks, "--to-webhooks", badGateway),
	} {
		if got.Status != 2 || canary.MatchString(got.Stdout+got.Stderr) {
			t.Errorf("%s: got %+v, want status 2 without the value", name, got)
		}
	}
}

func TestAFailedListPrintsNoValue(t *testing.T) {
	t.Parallel()
	cluster, err := liveCase{}.serve(t)
	if err != nil {
		t.Fatal(err)
	}
	kubeconfig := kubeconfigFor(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if strings.HasSuffix(r.URL.Path, "/widgets") {
			http.Error(w, "cannot convert c4n4ry", http.StatusInternalServerError)
			return
		}
		cluster.ServeHTTP(w, r)
	}))
	for _, args := range [][]string{{"snapshot", v1, "--kubeconfig", kubeconfig}, {"upgrade", "--cluster", "--to", v2, "--kubeconfig", kubeconfig}} {
		if got := with(args); got.Status != 2 || canary.MatchString(got.Stderr) || !strings.Contains(got.Stderr, "--show-values") {
			t.Errorf("%s: got %+v, want status 2, and how to see the reason", args[0], got)
		}
		if got := with(args, "--show-values"); !canary.MatchString(got.Stderr) {
			t.Errorf("%s --show-values: got %+v, want the reason", args[0], got)
		}
	}
}
