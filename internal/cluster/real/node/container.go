package node

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"time"

	securejoin "github.com/cyphar/filepath-securejoin"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"

	"github.com/kubeskew/skew/internal/release/image"
)

// AsRootVariable is set in the environment of a node that the machine's root has started.
const AsRootVariable = "SKEW_AS_ROOT"

// container is other people's code. bubblewrap gives it its image and its volumes for files, its
// Pod's network, and no capability. Nothing in its manifest, such as hostPath or privileged, adds to that.
type container struct {
	corev1.Container
	pod         *pod
	environment []variable
	log         *tail
	// running is nil unless it is.
	running atomic.Pointer[process]
}

// process is one start of a container.
type process struct {
	since time.Time
	// sandbox are bubblewrap's arguments, without the command.
	sandbox    []string
	attributes *syscall.SysProcAttr
}

// run starts the container on a fresh copy of its image, and waits for it.
func (c *container) run(ctx context.Context) error {
	img, isKnown := c.pod.node.Images[c.pod.Annotations[ReleaseAnnotation]][c.Image]
	if !isKnown {
		return fmt.Errorf("the image %s is in no manifest of the release", c.Image)
	}
	root, err := os.MkdirTemp(c.pod.dir, "root-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(root) //nolint:errcheck // What is left goes with the rehearsal's folder.
	if err := img.Unpack(root); err != nil {
		return err
	}
	p := &process{since: time.Now()}
	if p.sandbox, err = c.arguments(root, img); err != nil {
		return err
	}
	if p.attributes, err = unprivileged(root); err != nil {
		return err
	}
	command, rest := img.Config.Entrypoint, img.Config.Cmd
	if len(c.Command) > 0 {
		command, rest = expandAll(c.Command, c.environment), nil
	}
	if len(c.Args) > 0 {
		rest = expandAll(c.Args, c.environment)
	}
	c.log.reset()
	c.running.Store(p)
	defer c.running.Store(nil)
	return c.exec(ctx, p, slices.Concat(command, rest), c.log)
}

// exec runs a command on the files and the network of a process.
func (c *container) exec(ctx context.Context, p *process, command []string, log io.Writer) (err error) {
	cmd := exec.CommandContext(ctx, c.pod.node.Bubblewrap, slices.Concat(p.sandbox, []string{"--"}, command)...)
	// The container's variables are arguments, or one such as LD_PRELOAD would act on bubblewrap itself.
	cmd.Env, cmd.Stdout, cmd.Stderr, cmd.WaitDelay, cmd.SysProcAttr = []string{}, log, log, time.Second, p.attributes
	if gone := c.pod.network.run(func() { err = cmd.Start() }); gone != nil || err != nil {
		return cmp.Or(gone, err)
	}
	return cmd.Wait()
}

// arguments returns those of bubblewrap.
func (c *container) arguments(root string, img image.Image) ([]string, error) {
	// Either may be a link in the image, which bubblewrap would follow.
	for _, dir := range []string{"proc", "dev"} {
		if err := os.RemoveAll(filepath.Join(root, dir)); err != nil {
			return nil, err
		}
	}
	_ = os.Mkdir(filepath.Join(root, "tmp"), 0o755) // Most images have it.
	uid, gid, home := c.user(root, img.Config.User)
	args := []string{
		"--unshare-user", "--unshare-pid", "--unshare-ipc", "--unshare-uts", "--unshare-cgroup-try", "--die-with-parent", "--new-session",
		"--cap-drop", "ALL", "--uid", uid, "--gid", gid, "--hostname", c.pod.Name[:min(len(c.pod.Name), 63)],
		"--bind", root, "/", "--proc", "/proc", "--remount-ro", "/proc", "--dev", "/dev", "--chdir", cmp.Or(c.WorkingDir, img.Config.WorkingDir, "/"),
	}
	for _, m := range c.mounts() {
		// A container can make links in a volume, and an image has its own.
		source, sourceErr := securejoin.SecureJoin(m.volume, m.subPath)
		target, targetErr := securejoin.SecureJoin(root, m.target)
		if err := cmp.Or(sourceErr, targetErr); err != nil {
			return nil, err
		}
		if _, err := os.Stat(source); err != nil && !m.isReadOnly {
			_ = errors.Join(os.MkdirAll(source, 0o777), os.Chmod(source, 0o777)) // bubblewrap says so if it is still missing.
		}
		bind := "--bind"
		if m.isReadOnly {
			bind = "--ro-bind"
		}
		args = append(args, bind, source, strings.TrimPrefix(target, root))
	}
	if c.SecurityContext != nil && ptr.Deref(c.SecurityContext.ReadOnlyRootFilesystem, false) {
		args = append(args, "--remount-ro", "/")
	}

	environment := []variable{{"PATH", "/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin"}, {"HOME", home}, {"HOSTNAME", c.pod.Name}}
	for _, text := range img.Config.Env {
		name, value, _ := strings.Cut(text, "=")
		environment = append(environment, variable{name, value})
	}
	for _, v := range append(environment, c.environment...) {
		args = append(args, "--setenv", v.name, v.value)
	}
	return args, nil
}

// user returns whom the container seems to run as. Outside it, that is always the same user with no privilege.
func (c *container) user(root, ofImage string) (uid, gid, home string) {
	uid, gid, _ = strings.Cut(cmp.Or(ofImage, "0"), ":")
	own, pods := ptr.Deref(c.SecurityContext, corev1.SecurityContext{}), ptr.Deref(c.pod.Spec.SecurityContext, corev1.PodSecurityContext{})
	if id := cmp.Or(own.RunAsUser, pods.RunAsUser); id != nil {
		uid = fmt.Sprint(*id)
	}
	if id := cmp.Or(own.RunAsGroup, pods.RunAsGroup); id != nil {
		gid = fmt.Sprint(*id)
	}
	file, _ := securejoin.SecureJoin(root, "etc/passwd")
	passwd, _ := os.ReadFile(file) // An image need not have it.
	for line := range strings.Lines(string(passwd)) {
		if entry := strings.Split(line, ":"); len(entry) == 7 && (entry[0] == uid || entry[2] == uid) {
			uid, gid, home = entry[2], cmp.Or(gid, entry[3]), entry[5]
			break
		}
	}
	number := func(text string) string {
		n, _ := strconv.Atoi(text) // A name that is not known is root's.
		return strconv.Itoa(n)
	}
	return number(uid), number(gid), cmp.Or(home, "/")
}

// tail keeps the last lines of a log. It is safe for concurrent use.
type tail struct {
	onLine  func(string)
	mu      sync.Mutex
	partial []byte
	last    []string
}

func (t *tail) Write(data []byte) (int, error) {
	const maxLines, maxLineBytes = 200, 4096
	t.mu.Lock()
	defer t.mu.Unlock()
	for piece := range bytes.Lines(data) {
		if t.partial = append(t.partial, piece[:min(len(piece), maxLineBytes-len(t.partial))]...); piece[len(piece)-1] == '\n' {
			line := strings.TrimSpace(string(t.partial))
			t.last, t.partial = append(t.last[max(0, len(t.last)-maxLines):], line), nil
			t.onLine(line)
		}
	}
	return len(data), nil
}

func (t *tail) reset() {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.partial, t.last = nil, nil
}

// lines takes nil too.
func (t *tail) lines() []string {
	if t == nil {
		return nil
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	return slices.DeleteFunc(append(slices.Clone(t.last), string(t.partial)), func(line string) bool { return line == "" })
}
