package cli_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-containerregistry/pkg/v1/empty"
	"github.com/google/go-containerregistry/pkg/v1/layout"

	"github.com/go-logr/logr"
	"sigs.k8s.io/controller-runtime/pkg/log"
	"sigs.k8s.io/controller-runtime/pkg/manager"

	"github.com/kubeskew/skew/examples/tutorial"
	"github.com/kubeskew/skew/golden/replay"
	"github.com/kubeskew/skew/golden/rollout"
	"github.com/kubeskew/skew/test/internal/apiserver"
)

// rehearsal is one run of the command, in a folder that any user can read.
type rehearsal struct {
	*testing.T
	dir, tmp string
	cmd      *exec.Cmd
}

func lookPath(t *testing.T, program string) string {
	t.Helper()
	path, err := exec.LookPath(program)
	if err != nil {
		t.Fatalf("make e2e needs %s on the PATH", program)
	}
	return path
}

// newRehearsal prepares one as a user who is not root, or else as whoever runs the tests.
func newRehearsal(t *testing.T, isNeverRoot bool) *rehearsal {
	assets := os.Getenv("KUBEBUILDER_ASSETS")
	if assets == "" {
		t.Skip("KUBEBUILDER_ASSETS is not set")
	}
	t.Parallel()
	dir, err := os.MkdirTemp("", "rehearsal-")
	must(t, err)
	t.Cleanup(func() { must(t, os.RemoveAll(dir)) })
	r := &rehearsal{T: t, dir: dir, tmp: filepath.Join(dir, "tmp")}
	skew, bwrap := build(t), lookPath(t, "bwrap")
	run(t, 0, "mkdir", r.tmp, dir+"/bin", dir+"/lib")
	var attributes *syscall.SysProcAttr
	if isNeverRoot && os.Geteuid() == 0 {
		run(t, 0, "cp", "-L", skew, bwrap, assets+"/etcd", assets+"/kube-apiserver", assets+"/kube-controller-manager", dir+"/bin")
		for _, shared := range librariesOf(t, bwrap) {
			if strings.Contains(shared, "libcap") {
				run(t, 0, "cp", "-L", shared, dir+"/lib")
			}
		}
		skew, bwrap, assets = dir+"/bin/skew", dir+"/bin/bwrap", dir+"/bin"
		run(t, 0, "chown", "-R", "1234", dir)
		attributes = &syscall.SysProcAttr{Credential: &syscall.Credential{Uid: 1234, Gid: 1234}}
	}
	r.cmd = exec.CommandContext(t.Context(), skew, "rehearse", "--control-plane", assets, "--watch", "3s", "-o", "json")
	r.cmd.Dir, r.cmd.SysProcAttr = dir, attributes
	r.cmd.Env = []string{"PATH=" + filepath.Dir(bwrap), "HOME=" + dir, "TMPDIR=" + r.tmp, "USERS_TOKEN=secret"}
	return r
}

func (r *rehearsal) write(name, text string) string {
	must(r.T, os.WriteFile(filepath.Join(r.dir, name), []byte(text), 0o644))
	return filepath.Join(r.dir, name)
}

func read(t *testing.T, paths ...string) (text string) {
	t.Helper()
	for _, path := range paths {
		data, err := os.ReadFile(path)
		must(t, err)
		text += string(data)
	}
	return text
}

// toy returns the operator in bash: a release, the next with some variables and more files, and an object.
func (r *rehearsal) toy(variables string, more ...string) (from, to, ball string) {
	image := push(r.T, imageOf(r.T, map[string]string{
		"/bin/bash": lookPath(r.T, "bash"), "/bin/sleep": lookPath(r.T, "sleep"),
		"/bin/kubectl": os.Getenv("KUBEBUILDER_ASSETS") + "/kubectl", "/operator.sh": "testdata/toy/operator.sh",
	}))
	release := func(name, variables string, more ...string) string {
		return r.write(name, strings.NewReplacer("IMAGE", image, "VARIABLES", variables).Replace(read(r.T, append([]string{"testdata/toy/release.yaml"}, more...)...)))
	}
	return release("old.yaml", ""), release("new.yaml", variables, more...), r.write("ball.yaml", read(r.T, "testdata/toy/ball.yaml"))
}

// run requires an exit status, and a line of each level, id and path.
func (r *rehearsal) run(status int, want []string, args ...string) (report replay.Report) {
	r.Helper()
	var stderr strings.Builder
	r.cmd.Args, r.cmd.Stderr = append(r.cmd.Args, args...), &stderr
	out, _ := r.cmd.Output()
	_ = json.Unmarshal(out, &report) // There may be none.
	var got []string
	for _, f := range slices.Concat(report.Findings, report.Warnings, report.Unjudged) {
		got = append(got, strings.TrimSpace(f.Level+" "+f.ID+" "+f.Path))
	}
	if diff := cmp.Diff(want, got); diff != "" || r.cmd.ProcessState.ExitCode() != status {
		r.Fatalf("%v, want status %d (-want +got):\n%s\n%s\n%s", r.cmd.ProcessState, status, diff, out, &stderr)
	}
	r.requireNothingLeft()
	return report
}

// processes returns the names of those that run in the sandbox, or below it.
func (r *rehearsal) processes() (names []string) {
	mounts, _ := filepath.Glob("/proc/[0-9]*/mountinfo")
	for _, path := range mounts {
		if data, _ := os.ReadFile(path); bytes.Contains(data, []byte(filepath.Base(r.dir)+"/tmp/")) { // It may have ended.
			name, _ := os.ReadFile(filepath.Join(filepath.Dir(path), "comm"))
			names = append(names, strings.TrimSpace(string(name)))
		}
	}
	return names
}

func (r *rehearsal) requireNothingLeft() {
	r.Helper()
	if files, err := os.ReadDir(r.tmp); len(files) > 0 || len(r.processes()) > 0 || err != nil {
		r.Errorf("these are left: %v, %v, %v", files, r.processes(), err)
	}
}

func TestRehearseASlowOperatorWithHooks(t *testing.T) {
	r := newRehearsal(t, false)
	from, to, ball := r.toy(`{name: WAIT, value: "15"}, {name: TIER, value: two}`, "testdata/toy/hooks.yaml")
	report := r.run(1, []string{"finding restart spec.template.metadata.labels.tier", "warning changed spec.minReadySeconds"}, "--from", from, "--to", to, ball)
	if !slices.Contains(report.NotLookedAt, "Job toys/notify (its image could not be pulled)") {
		t.Errorf("the hook that did not run is not among %q", report.NotLookedAt)
	}
}

func TestRehearseAnOperatorThatNeverAnswers(t *testing.T) {
	r := newRehearsal(t, false)
	from, to, ball := r.toy(`{name: WAIT, value: infinity}`)
	r.run(2, []string{"unjudged unchecked"}, "--from", from, "--to", to, ball)
}

func TestRehearseAnImageThatTriesToGetOut(t *testing.T) {
	r := newRehearsal(t, true)
	listener, err := net.ListenTCP("tcp", &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1)})
	must(t, err)
	t.Cleanup(func() { must(t, listener.Close()) })
	from, to, ball := r.toy(fmt.Sprintf(`{name: ESCAPE, value: "%s %s %d"}`, r.write("diary", "dear diary\n"), r.dir, listener.Addr().(*net.TCPAddr).Port))
	report := r.run(1, []string{"finding panic"}, "--from", from, "--to", to, ball)
	const want = "read:no write:no dial:no environment:no capabilities:no api:yes password:<hidden>"
	if got := report.Findings[0].Message; !strings.Contains(got, "exit status 3") || !strings.Contains(got, want) {
		t.Errorf("got %s\nwant the log to end with %s", got, want)
	}
	must(t, listener.SetDeadline(time.Now().Add(10*time.Millisecond)))
	_, fileErr := os.Stat(filepath.Join(r.dir, "escaped"))
	if _, dialErr := listener.Accept(); dialErr == nil || fileErr == nil {
		t.Errorf("it got out: %v, %v", dialErr, fileErr)
	}
}

func TestRehearseAndInterrupt(t *testing.T) {
	r := newRehearsal(t, false)
	from, to, ball := r.toy("")
	r.cmd.Args = append(r.cmd.Args, "--from", from, "--to", to, ball)
	must(t, r.cmd.Start())
	for deadline := time.Now().Add(2 * time.Minute); !slices.Contains(r.processes(), "bash"); time.Sleep(100 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatal("the operator never ran")
		}
	}
	must(t, r.cmd.Process.Signal(os.Interrupt))
	if err := r.cmd.Wait(); r.cmd.ProcessState.ExitCode() != 2 {
		t.Errorf("got %v, want status 2", err)
	}
	r.requireNothingLeft()
}

// The new release asks for more than its role allows, and changes nothing else.
func TestRehearseOnACopyOfACluster(t *testing.T) {
	r := newRehearsal(t, false)
	server := apiserver.Shared(t)
	from, to, ball := r.toy(`{name: ALSO, value: configmaps}`)
	admin := "--kubeconfig=" + server.Kubeconfig(t, "admin", "system:masters")
	kubectl := func(args ...string) string {
		out, _ := run(t, 0, os.Getenv("KUBEBUILDER_ASSETS")+"/kubectl", append(args, admin)...)
		return out
	}
	kubectl("apply", "-f", from)
	kubectl("wait", "--for=condition=established", "crd/toys.toys.example.com")
	kubectl("apply", "-f", ball)
	before := kubectl("get", "toys,deployments", "-n", "default", "-o", "yaml")
	report := r.run(1, []string{"finding forbidden"}, "--cluster", admin, "--to", to)
	if report.Children != 1 || !strings.Contains(report.Findings[0].Message, "list configmaps") {
		t.Errorf("got %+v", report)
	}
	if diff := cmp.Diff(before, kubectl("get", "toys,deployments", "-n", "default", "-o", "yaml")); diff != "" {
		t.Errorf("the cluster has changed:\n%s", diff)
	}
}

// The three breaks are those of docs/tutorial.md.
func TestRehearseTheTutorial(t *testing.T) {
	r := newRehearsal(t, false)
	source, err := filepath.Abs("../../examples/tutorial")
	must(t, err)
	edited := func(file, old, replacement string) string {
		text := read(t, filepath.Join(source, file))
		if !strings.Contains(text, old) {
			t.Fatalf("%s lacks %q", file, old)
		}
		return strings.Replace(text, old, replacement, 1)
	}
	const controller, webhook = "internal/controller/website_controller.go", "internal/webhook/website_webhook.go"
	labelled := edited(controller, "\tmerged.ApplyTo", "\tmerged.Labels[\"app.kubernetes.io/name\"] = \"website\"\n\tmerged.ApplyTo")
	overlay, err := json.Marshal(map[string]any{"Replace": map[string]string{
		filepath.Join(source, controller): r.write("controller.go", strings.Replace(labelled, "example.com/dns", "example.com/release-dns-name", 1)),
		filepath.Join(source, webhook):    r.write("webhook.go", edited(webhook, "\treturn nil\n", "\tif site.Spec.Tier == \"\" {\n\t\tsite.Spec.Tier = \"standard\"\n\t}\n\treturn nil\n")),
	}})
	must(t, err)
	image := func(name string, flags ...string) string {
		binary := filepath.Join(r.dir, "manager")
		if out, err := exec.CommandContext(t.Context(), "go", slices.Concat([]string{"build", "-C", source, "-o", binary}, flags, []string{"./cmd"})...).CombinedOutput(); err != nil {
			t.Fatalf("%v\n%s", err, out)
		}
		folder, err := layout.Write(filepath.Join(r.dir, name), empty.Index)
		must(t, err)
		must(t, folder.AppendImage(imageOf(t, map[string]string{"/manager": binary})))
		return string(folder)
	}
	crd := r.write("crd.yaml", edited("config/crd/example.com_websites.yaml", "required: [image]", "required: [image, tier]"))
	fixture := filepath.Join(r.dir, "fixture.yaml")
	r.run(1, []string{
		"finding refused spec.tier", "finding restart spec.template.metadata.labels[app.kubernetes.io/name]", "finding finalizer metadata.finalizers",
	}, "--from", source+"/config/crd", "--from", source+"/config/webhook", "--from", source+"/config/manager", "--from-image", image("old"),
		"--to", crd, "--to", source+"/config/webhook", "--to", source+"/config/manager", "--to-image", "manager="+image("new", "-overlay", r.write("overlay.json", string(overlay))),
		"--record", fixture, source+"/config/samples")

	// The fixture passes the check in memory of the release that it is from.
	log.SetLogger(logr.Discard())
	operator := rollout.Operator{
		Manifests: []byte(read(t, source+"/config/crd/example.com_websites.yaml", source+"/config/webhook/manifests.yaml")),
		Options:   manager.Options{Scheme: tutorial.NewScheme()}, Setup: tutorial.Setup,
	}
	report, err := rollout.Upgrade(t.Context(), []byte(read(t, fixture)), operator)
	if err != nil || report.Children != 1 || len(report.Findings)+len(report.Warnings)+len(report.Unjudged) > 0 {
		t.Errorf("got %+v, %v for:\n%s", report, err, read(t, fixture))
	}
}
