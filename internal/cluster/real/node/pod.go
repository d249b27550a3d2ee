package node

import (
	"cmp"
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"strings"
	"sync"
	"time"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/intstr"
	"k8s.io/apimachinery/pkg/util/wait"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

const (
	// maxStarts is how often a container is started. One that writes its own certificate may end once on purpose.
	maxStarts = 3
	backOff   = time.Second
)

// pod is one that is run.
type pod struct {
	*corev1.Pod
	node    *Node
	dir     string
	network *network
	tokens  map[string][]byte // by audience
	cancel  context.CancelFunc
	done    sync.WaitGroup

	mu sync.Mutex
	// waiting is why it is not ready, and log that of the container that it waits for.
	waiting string
	log     *tail
	// result is set once a Job's Pod has ended.
	result corev1.PodPhase
	ready  bool
}

func (p *pod) workload() string { return p.Annotations[WorkloadAnnotation] }
func (p *pod) isJob() bool      { return p.Spec.RestartPolicy != corev1.RestartPolicyAlways }

// isReady takes nil too.
func (p *pod) isReady() bool {
	if p == nil {
		return false
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.ready
}

func (p *pod) waitsFor() (why string, log []string) {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.waiting, p.log.lines()
}

func (p *pod) set(change func()) {
	p.mu.Lock()
	defer p.mu.Unlock()
	change()
}

// sync brings the Pod's files up to date, since an operator may write a Secret and wait for that to show. It starts the Pod once all are there.
func (p *pod) sync(ctx context.Context) error {
	err := p.writeVolumes(ctx, p.connect(ctx))
	var environments map[string][]variable
	if err == nil && p.cancel == nil {
		environments, err = p.environments(ctx)
	}
	if apierrors.IsNotFound(err) || errors.Is(err, errNoSuchKey) {
		p.set(func() { p.waiting = "its Pod cannot start: " + err.Error() })
		return nil
	} else if err != nil {
		return err
	}
	if p.cancel == nil {
		ctx, p.cancel = context.WithCancel(ctx)
		p.start(func() { p.run(ctx, environments) })
	}
	var result corev1.PodPhase
	if p.set(func() { result = p.result }); result == "" {
		return nil
	}
	p.node.remove(p)
	status := fmt.Appendf(nil, `{"status":{"phase":%q}}`, result)
	return client.IgnoreNotFound(p.node.Client.Status().Patch(context.WithoutCancel(ctx), p.DeepCopy(), client.RawPatch(types.MergePatchType, status)))
}

func (p *pod) start(f func()) {
	p.done.Add(1)
	go func() {
		defer p.done.Done()
		f()
	}()
}

func (p *pod) stop() {
	if p.cancel != nil {
		p.cancel()
	}
	p.done.Wait()
	p.network.close()
	_ = os.RemoveAll(p.dir) // What is left goes with the rehearsal's folder.
}

// run starts the containers in a kubelet's order, and waits until they are ready, or for a Job until they have ended.
func (p *pod) run(ctx context.Context, environments map[string][]variable) {
	isSound, results := true, make(chan bool, len(p.Spec.Containers))
	launch := func(spec corev1.Container) *container {
		c := &container{pod: p, Container: spec, environment: environments[spec.Name], log: &tail{onLine: func(line string) { p.node.OnLine(p.workload(), line) }}}
		p.set(func() { p.waiting, p.log = fmt.Sprintf("its container %s does not turn ready", spec.Name), c.log })
		return c
	}
	for _, spec := range p.Spec.InitContainers {
		c := launch(spec)
		if isSidecar := spec.RestartPolicy != nil; isSidecar {
			p.start(func() { c.supervise(ctx, false) })
			c.await(ctx, spec.StartupProbe)
		} else if isSound = c.supervise(ctx, true); !isSound {
			break
		}
	}
	var containers []*container
	for _, spec := range p.Spec.Containers {
		if isSound {
			c := launch(spec)
			containers = append(containers, c)
			p.start(func() { results <- c.supervise(ctx, p.isJob()) })
		}
	}
	for _, c := range containers {
		if p.isJob() {
			isSound = <-results && isSound
			continue
		}
		p.set(func() { p.waiting, p.log = fmt.Sprintf("its container %s does not turn ready", c.Name), c.log })
		c.await(ctx, cmp.Or(c.ReadinessProbe, c.StartupProbe))
	}
	p.set(func() {
		switch {
		case !p.isJob():
			p.ready = isSound && ctx.Err() == nil
		case isSound:
			p.result = corev1.PodSucceeded
		default:
			p.result = corev1.PodFailed
		}
	})
}

// supervise runs a container until it is stopped or has failed too often. It reports whether one that is meant to end has succeeded.
func (c *container) supervise(ctx context.Context, isMeantToEnd bool) bool {
	for start := 1; ; start++ {
		err := c.run(ctx)
		if ctx.Err() != nil || (err == nil && isMeantToEnd) {
			return ctx.Err() == nil
		}
		exit := Exit{Workload: c.pod.workload(), Container: c.Name, Err: err, Log: c.log.lines(), WasReady: c.pod.isReady(), IsLast: start == maxStarts}
		c.pod.node.mu.Lock()
		c.pod.node.exits = append(c.pod.node.exits, exit)
		c.pod.node.mu.Unlock()
		if exit.IsLast {
			return false
		}
		select {
		case <-ctx.Done():
		case <-time.After(backOff):
		}
	}
}

// await waits until a container passes a probe. With none, it must stay up for a moment.
func (c *container) await(ctx context.Context, probe *corev1.Probe) {
	const moment, execTime = 500 * time.Millisecond, 30 * time.Second
	_ = wait.PollUntilContextCancel(ctx, 100*time.Millisecond, true, func(ctx context.Context) (bool, error) {
		switch p := c.running.Load(); {
		case p == nil:
			return false, nil
		case probe != nil && probe.Exec != nil: // It sees none of the container's processes, so one that looks for them never passes.
			ctx, cancel := context.WithTimeout(ctx, execTime/10)
			defer cancel()
			return c.exec(ctx, p, probe.Exec.Command, io.Discard) == nil || time.Since(p.since) > execTime, nil
		case probe != nil && probe.GRPC != nil:
			conn, err := c.pod.dial(intstr.FromInt32(probe.GRPC.Port))
			return err == nil && conn.Close() == nil, nil
		case probe != nil && probe.HTTPGet != nil:
			return c.pod.get(ctx, probe.HTTPGet), nil
		case probe != nil && probe.TCPSocket != nil:
			conn, err := c.pod.dial(probe.TCPSocket.Port)
			return err == nil && conn.Close() == nil, nil
		default:
			return time.Since(p.since) > moment, nil
		}
	})
}

func (p *pod) get(ctx context.Context, action *corev1.HTTPGetAction) bool {
	ctx, cancel := context.WithTimeout(ctx, time.Second)
	defer cancel()
	req, err := http.NewRequestWithContext(ctx, http.MethodGet, strings.ToLower(string(action.Scheme))+"://localhost/"+strings.TrimPrefix(action.Path, "/"), nil)
	if err != nil {
		return false
	}
	for _, header := range action.HTTPHeaders {
		req.Header.Add(header.Name, header.Value)
	}
	resp, err := (&http.Transport{
		DialContext: func(context.Context, string, string) (net.Conn, error) { return p.dial(action.Port) },
		// A kubelet checks no certificate either.
		DisableKeepAlives: true, TLSClientConfig: &tls.Config{InsecureSkipVerify: true},
	}).RoundTrip(req)
	return err == nil && resp.Body.Close() == nil && resp.StatusCode < http.StatusBadRequest
}
