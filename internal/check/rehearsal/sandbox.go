package rehearsal

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"time"

	"github.com/go-logr/logr"
	"k8s.io/klog/v2"
	"sigs.k8s.io/controller-runtime/pkg/log"

	"github.com/kubeskew/skew/internal/check/controllers"
	"github.com/kubeskew/skew/internal/check/finding"
	"github.com/kubeskew/skew/internal/check/quoting"
	"github.com/kubeskew/skew/internal/cluster/real/node"
	"github.com/kubeskew/skew/internal/release"
	"github.com/kubeskew/skew/internal/release/image"
	"github.com/kubeskew/skew/internal/release/manifest"
)

// This file starts the sandbox, and carries a plan into it and the observations out.

// The folders in the sandbox.
const (
	workDir     = "/work"
	programsDir = "/programs/bin"
)

// plan is all that the sandbox learns of the outside.
type plan struct {
	From, To            stage
	Objects             []manifest.Document
	Watch               time.Duration
	ShowValues, Records bool
	// Minor is that of the Kubernetes version.
	Minor uint
}

// stage is a release with its images, by the names that its manifests give them.
type stage struct {
	Name      string
	Documents []manifest.Document
	Images    map[string]image.Image
}

func documentsOf(r *release.Release) []manifest.Document {
	docs := slices.Clone(r.Documents)
	for _, crd := range r.CRDs {
		docs = append(docs, crd.Document)
	}
	if r.Server != nil {
		docs = append(docs, r.Server.Document())
	}
	return docs
}

// message has one field set. The last has Result or Error.
type message struct {
	Phase, Error       string
	OfReplay, Observed *finding.Observation
	Fixture            []byte
	Result             *controllers.Result
}

// namespaces returns bubblewrap's arguments for those of the sandbox. Its capabilities reach no further than they do.
func namespaces() []string {
	args := []string{"--unshare-net", "--unshare-pid", "--unshare-ipc", "--die-with-parent", "--new-session", "--cap-add", "ALL"}
	if os.Geteuid() == 0 { // A user namespace would have only root's id, and none for the containers.
		return append(args, "--setenv", node.AsRootVariable, "1")
	}
	return append(args, "--unshare-user", "--uid", "0", "--gid", "0")
}

// files returns bubblewrap's arguments for those of the sandbox: the programs, their libraries and the work folder.
func (r Rehearsal) files(work, bwrap string) ([]string, error) {
	self, selfErr := os.Executable()
	hosts, tmp := filepath.Join(work, "hosts"), filepath.Join(work, "tmp")
	if err := errors.Join(selfErr, os.WriteFile(hosts, []byte("127.0.0.1 localhost\n"), 0o600), os.Mkdir(tmp, 0o700)); err != nil {
		return nil, err
	}
	args := []string{
		"--proc", "/proc", "--dev", "/dev", "--bind", work, workDir, "--bind", tmp, "/tmp", "--ro-bind", hosts, "/etc/hosts", "--chdir", "/",
		"--dir", programsDir, "--ro-bind", self, programsDir + "/skew", "--ro-bind", bwrap, programsDir + "/bwrap",
		"--ro-bind-try", filepath.Join(filepath.Dir(filepath.Dir(bwrap)), "lib"), programsDir + "/../lib",
	}
	for _, path := range []string{"/usr", "/lib", "/lib64", "/nix/store", "/etc/ld.so.cache"} {
		args = append(args, "--ro-bind-try", path, path)
	}
	for _, program := range image.Programs {
		args = append(args, "--ro-bind", filepath.Join(r.ControlPlane, program), programsDir+"/"+program)
	}
	return args, nil
}

// inSandbox calls Inside, and returns once all its processes have ended.
func (r Rehearsal) inSandbox(ctx context.Context, work string, p plan, handle func(message) error) error {
	bwrap, err := exec.LookPath("bwrap")
	if err == nil {
		bwrap, err = filepath.EvalSymlinks(bwrap)
	}
	files, filesErr := r.files(work, bwrap)
	input, inputErr := json.Marshal(p)
	if err := cmp.Or(err, filesErr, inputErr); err != nil {
		return err
	}
	cmd := exec.CommandContext(ctx, bwrap, slices.Concat(namespaces(), files, []string{programsDir + "/skew", r.Command})...)
	var stderr bytes.Buffer
	cmd.Env, cmd.Stdin, cmd.Stderr = []string{"HOME=/tmp"}, bytes.NewReader(input), &stderr
	stdout, err := cmd.StdoutPipe()
	if err == nil {
		err = cmd.Start()
	}
	if err != nil {
		return err
	}
	var last message
	for messages := json.NewDecoder(stdout); err == nil && last.Result == nil && messages.Decode(&last) == nil; {
		if err = handle(last); last.Result == nil {
			last = message{}
		}
	}
	_ = cmd.Process.Kill() // Nothing in there is worth a graceful end.
	if ended := cmd.Wait(); err == nil && last.Result == nil {
		return cmp.Or(context.Cause(ctx), fmt.Errorf("the sandbox ended early (%w): %s", ended, quoting.Shipped(stderr.String())))
	}
	return err
}

// Inside is the program's work in the sandbox. It reads the plan from in, and writes all else to out.
func Inside(ctx context.Context, in io.Reader, out io.Writer) error {
	log.SetLogger(logr.Discard())
	klog.SetLogger(logr.Discard())
	var p plan
	if os.Args[0] != programsDir+"/skew" || json.NewDecoder(in).Decode(&p) != nil {
		return errors.New("this is a part of skew rehearse, which starts it")
	}
	messages := json.NewEncoder(out)
	result, err := perform(ctx, p, func(m message) { _ = messages.Encode(m) }) // If nobody reads, this process is about to be ended.
	if err != nil {
		return messages.Encode(message{Error: err.Error()})
	}
	return messages.Encode(message{Result: result})
}
