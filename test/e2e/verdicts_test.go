package e2e_test

import (
	"cmp"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/discovery"

	"github.com/kubeskew/skew/internal/testing/verdicttest"
	"github.com/kubeskew/skew/test/internal/apiserver"
)

// The golden cases that pin the checks' verdicts also say what a real server does.
func TestVerdictsHoldOnTheServer(t *testing.T) {
	server := apiserver.Shared(t)
	paths, err := filepath.Glob("../../golden/replay/testdata/verdicts/*/before.yaml")
	if err != nil || len(paths) == 0 {
		t.Fatalf("found no case: %v", err)
	}
	minor := minorVersion(t, server)
	for i, path := range paths {
		data, err := os.ReadFile(path)
		must(t, err)
		c, err := verdicttest.Read(data)
		must(t, err)
		if len(c.Server) == 0 {
			continue
		}
		t.Run(filepath.Base(filepath.Dir(path)), func(t *testing.T) {
			u := &upgraded{t: t, server: server, Case: c, group: fmt.Sprintf("verdict-%d.example.com", i)}
			u.store()
			if c.Server[0].Do != "install" {
				must(t, u.do(verdicttest.Step{Do: "install"}))
			}
			for _, step := range c.Server {
				mended := step.Until > 0 && minor >= step.Until
				if err := u.do(step); step.Refused != "" && !mended {
					refused(t, err, step.Refused)
				} else if err != nil {
					t.Errorf("%s: %v", step.Do, err)
				}
			}
		})
	}
}

func minorVersion(t *testing.T, server *apiserver.Server) int {
	t.Helper()
	info, err := discovery.NewDiscoveryClientForConfigOrDie(server.Config()).ServerVersion()
	must(t, err)
	minor, err := strconv.Atoi(strings.TrimSuffix(info.Minor, "+"))
	must(t, err)
	return minor
}

// upgraded is a case on the server, in an API group of its own.
type upgraded struct {
	*verdicttest.Case
	t      *testing.T
	server *apiserver.Server
	group  string
	backup *object // the object as the old release showed it
}

func (u *upgraded) user(version, name string) *user {
	return newUser(u.t, schema.GroupVersionResource{Group: u.group, Version: cmp.Or(version, "v1"), Resource: "widgets"}, metav1.NamespaceDefault, name)
}

func (u *upgraded) manifest() *object {
	obj := u.Widget(u.group)
	delete(obj.Object, "status")
	return obj
}

func (u *upgraded) install(r verdicttest.Release) error {
	if len(u.From.Webhooks)+len(u.To.Webhooks) == 0 {
		return u.server.Add(u.t.Context(), r.Manifests(u.group), nil)
	}
	return u.server.TryInstall(u.t.Context(), r.Manifests(u.group), r.Handler())
}

// store installs the old release, and applies the object as a user and a controller would.
func (u *upgraded) store() {
	u.server.RemoveCRD(u.t, "widgets."+u.group)
	must(u.t, u.install(u.From))
	owner := u.user("", "w")
	must(u.t, owner.apply(u.manifest()))
	if status, has := u.Object["status"]; has {
		must(u.t, owner.patch(toJSON(u.t, map[string]any{"status": status}), "status"))
	}
	u.backup = owner.get()
}

func (u *upgraded) do(step verdicttest.Step) error {
	client := u.user(step.Version, "w")
	switch step.Do {
	case "install":
		return u.install(*u.To)
	case "patch":
		return client.patch(toJSON(u.t, step.Body))
	case "status":
		return client.patch(toJSON(u.t, step.Body), "status")
	case "create":
		return u.user("", "restored").create(restorable(u.backup))
	case "apply":
		return client.apply(u.manifest())
	case "typed update":
		var typed verdicttest.Widget
		must(u.t, runtime.DefaultUnstructuredConverter.FromUnstructured(client.get().Object, &typed))
		client.manager = "controller"
		return client.replace(parse(u.t, toJSON(u.t, &typed)))
	case "get":
		wantPart(client, "", step.Body)
		return nil
	}
	return fmt.Errorf("no step is called %q", step.Do)
}

// restorable returns a backup without what the server set.
func restorable(backup *object) *object {
	obj := backup.DeepCopy()
	delete(obj.Object, "metadata")
	return obj
}

func wantPart(u *user, prefix string, part map[string]any) {
	u.t.Helper()
	for key, value := range part {
		if inner, isObject := value.(map[string]any); isObject {
			wantPart(u, prefix+key+".", inner)
		} else {
			u.want(prefix+key, toJSON(u.t, value))
		}
	}
}

func toJSON(t *testing.T, value any) string {
	t.Helper()
	data, err := json.Marshal(value)
	must(t, err)
	return string(data)
}
