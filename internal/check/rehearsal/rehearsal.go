// Package rehearsal upgrades an operator for real: its own images, on a real control plane that
// is thrown away. It needs no source code and no container runtime.
//
// It works in two processes. [Rehearsal.Run] gets the images and the control plane, which takes
// the user's network and credentials. It then starts the program again in a sandbox that has
// neither, where [Inside] does the rest:
//
//	skew rehearse
//	└─ sandbox         no network, no files of the user's, and its own process ids
//	   ├─ etcd, kube-apiserver, kube-controller-manager
//	   └─ a container  its image for files, its Pod's network, and no privilege
//
// When the sandbox's first process ends, the kernel ends all the others.
package rehearsal

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/util/version"

	"github.com/kubeskew/skew/internal/check/controllers"
	"github.com/kubeskew/skew/internal/check/finding"
	"github.com/kubeskew/skew/internal/release"
	"github.com/kubeskew/skew/internal/release/image"
	"github.com/kubeskew/skew/internal/release/manifest"
)

// Release is one with the files that stand for its images, each as "[NAME=]FILE".
type Release struct {
	*release.Release
	Images []string
}

// Rehearsal is an upgrade to rehearse.
type Rehearsal struct {
	From, To Release
	// Objects are created under From. One that has a uid is loaded as stored.
	Objects []manifest.Document
	// ControlPlane is a folder with [image.Programs].
	ControlPlane string
	// Kubernetes is the version that the replay judges as.
	Kubernetes *version.Version
	// Watch is how long nothing must change for the cluster to be at rest.
	Watch      time.Duration
	ShowValues bool
	// Record, if set, is given the state under From as a fixture.
	Record func(fixture []byte) error
	// Phase is told what is being done.
	Phase func(string)
	// Command is the argument with which this program calls Inside.
	Command string
}

// Preflight says why no rehearsal can run on this machine, or returns nil.
func Preflight(ctx context.Context) error {
	if runtime.GOOS != "linux" {
		return errors.New("a rehearsal needs Linux: run it in a virtual machine or in CI, or check without the images, with skew upgrade")
	}
	bwrap, err := exec.LookPath("bwrap")
	if err != nil {
		return errors.New("a rehearsal needs bwrap on the PATH: install the package bubblewrap")
	}
	// The second is for a container.
	args := append(namespaces(), "--ro-bind", "/", "/", "--dev", "/dev", "--proc", "/proc", bwrap, "--unshare-user", "--bind", "/", "/", bwrap, "--version")
	if out, err := exec.CommandContext(ctx, bwrap, args...).CombinedOutput(); err != nil {
		return fmt.Errorf("a rehearsal needs user namespaces, which this machine refuses (%s): on Ubuntu run "+
			"sysctl kernel.apparmor_restrict_unprivileged_userns=0, and in Docker pass --privileged", strings.Join(strings.Fields(string(out)), " "))
	}
	return nil
}

// VersionOf returns the Kubernetes of a control plane's folder.
func VersionOf(ctx context.Context, controlPlane string) (*version.Version, error) {
	for _, program := range image.Programs {
		if _, err := os.Stat(filepath.Join(controlPlane, program)); err != nil {
			return nil, fmt.Errorf("%w: give a folder with %s", err, strings.Join(image.Programs, ", "))
		}
	}
	program, err := filepath.Abs(filepath.Join(controlPlane, "kube-apiserver"))
	if err != nil {
		return nil, err
	}
	out, err := exec.CommandContext(ctx, program, "--version").Output()
	if err != nil {
		return nil, fmt.Errorf("%s: %w: give one for this machine", program, err)
	}
	return version.ParseMajorMinor(strings.TrimPrefix(strings.TrimSpace(string(out)), "Kubernetes "))
}

// Run rehearses the upgrade. It leaves no process and no file behind, however it ends.
func (r Rehearsal) Run(ctx context.Context, observeReplay, observe finding.Observer) (_ *controllers.Result, err error) {
	// Only the user can enter it, and everyone in the sandbox the folder inside.
	private, err := os.MkdirTemp("", "skew-rehearsal-")
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, removeAll(private)) }()
	work := filepath.Join(private, "work")
	if err := errors.Join(os.Mkdir(work, 0o755), os.Chmod(work, 0o755)); err != nil {
		return nil, err
	}
	p := plan{Objects: r.Objects, Watch: r.Watch, ShowValues: r.ShowValues, Records: r.Record != nil, Minor: r.Kubernetes.Minor()}
	if p.From, err = r.prepare(ctx, r.From, install, work); err != nil {
		return nil, err
	}
	if p.To, err = r.prepare(ctx, r.To, upgrade, work); err != nil {
		return nil, err
	}
	var result *controllers.Result
	err = r.inSandbox(ctx, work, p, func(m message) error {
		switch {
		case m.Phase != "":
			r.Phase(m.Phase)
		case m.OfReplay != nil:
			observeReplay(*m.OfReplay)
		case m.Observed != nil:
			observe(*m.Observed)
		case m.Fixture != nil:
			return r.Record(m.Fixture)
		case m.Error != "":
			return errors.New(m.Error)
		}
		result = m.Result
		return nil
	})
	return result, err
}

// removeAll also removes the folders that a container has made unwritable.
func removeAll(dir string) error {
	_ = filepath.WalkDir(dir, func(path string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() {
			_ = os.Chmod(path, 0o700) // RemoveAll names what is left.
		}
		return nil
	})
	return os.RemoveAll(dir)
}
