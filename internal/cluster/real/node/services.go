package node

import (
	"context"
	"fmt"
	"net"
	"slices"
	"strconv"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/util/intstr"

	"github.com/kubeskew/skew/internal/cluster/memory/standin"
)

// This file does kube-proxy's work and DNS's, for the Services that select a Pod of the operator.

// The API server must be given ServiceRange, and has the first address of it.
const (
	ServiceRange = "10.96.0.0/16"
	apiAddress   = "10.96.0.1"
	// A Pod is told of the API server at this address, which its certificate has, and a port that no operator listens on.
	apiHost, apiPort = "127.0.0.1", "16443"
)

// APINames are those by which a Pod may call the API server.
var APINames = namesOf("kubernetes", "default", "default")

// route is one port of a Service.
type route struct {
	service *corev1.Service
	port    corev1.ServicePort
}

func (r route) address() string {
	return net.JoinHostPort(r.service.Spec.ClusterIP, strconv.Itoa(int(r.port.Port)))
}

func selects(service *corev1.Service, p *corev1.Pod) bool {
	return len(service.Spec.Selector) > 0 && service.Namespace == p.Namespace && labels.SelectorFromSet(service.Spec.Selector).Matches(labels.Set(p.Labels))
}

// namesOf returns those of a Service, as a Pod in some namespace has them.
func namesOf(name, namespace, from string) []string {
	full := name + "." + namespace
	names := []string{full + ".svc.cluster.local", full + ".svc", full}
	if namespace == from {
		names = append(names, name)
	}
	return names
}

func (n *Node) readRoutes(ctx context.Context, operators []*corev1.Pod) error {
	var services corev1.ServiceList
	if err := n.Client.List(ctx, &services); err != nil {
		return err
	}
	var routes []route
	for i := range services.Items {
		service := &services.Items[i]
		if net.ParseIP(service.Spec.ClusterIP) != nil && slices.ContainsFunc(operators, func(p *corev1.Pod) bool { return selects(service, p) }) {
			for _, port := range service.Spec.Ports {
				routes = append(routes, route{service, port})
			}
		}
	}
	n.mu.Lock()
	n.routes = routes
	n.mu.Unlock()
	for _, r := range routes {
		n.own.forward(r.address(), func() (net.Conn, error) { return n.Dial(ctx, r.address()) })
	}
	return nil
}

// Dial connects to a Service by its address, or by its name and port as in "webhook.system.svc:443".
// It reaches nothing else.
func (n *Node) Dial(_ context.Context, address string) (net.Conn, error) {
	n.mu.Lock()
	routes := n.routes
	n.mu.Unlock()
	for _, r := range routes {
		if address != r.address() && address != fmt.Sprintf("%s.%s.svc:%d", r.service.Name, r.service.Namespace, r.port.Port) {
			continue
		}
		for _, p := range n.running() {
			if selects(r.service, p.Pod) && !p.isJob() {
				return p.dial(r.port.TargetPort)
			}
		}
	}
	return nil, fmt.Errorf("no Pod of the operator is behind %s", address)
}

func (p *pod) dial(port intstr.IntOrString) (net.Conn, error) {
	return p.network.dial(net.JoinHostPort(standin.AddressOf(p.Namespace, p.Name), strconv.Itoa(p.number(port))))
}

// number returns that of a port, or 0 for a name that no container has.
func (p *pod) number(port intstr.IntOrString) int {
	for _, c := range slices.Concat(p.Spec.Containers, p.Spec.InitContainers) {
		for _, declared := range c.Ports {
			if port.Type == intstr.String && declared.Name == port.StrVal {
				return int(declared.ContainerPort)
			}
		}
	}
	return int(port.IntVal)
}

// connect gives a Pod's network the API server and the Services, and returns its hosts file.
func (p *pod) connect(ctx context.Context) []byte {
	toAPI := func() (net.Conn, error) { return p.node.own.dial(p.node.APIServer) }
	p.network.forward(net.JoinHostPort(apiHost, apiPort), toAPI)
	if !p.listensOn(443) {
		p.network.forward(net.JoinHostPort(apiAddress, "443"), toAPI)
	}
	hosts := fmt.Appendf(nil, "127.0.0.1 localhost\n%s %s\n%s %s\n", standin.AddressOf(p.Namespace, p.Name), p.Name, apiAddress, strings.Join(APINames, " "))
	for _, r := range p.node.routes {
		hosts = fmt.Appendf(hosts, "%s %s\n", r.service.Spec.ClusterIP, strings.Join(namesOf(r.service.Name, r.service.Namespace, p.Namespace), " "))
		if !p.listensOn(int(r.port.Port)) {
			p.network.forward(r.address(), func() (net.Conn, error) { return p.node.Dial(ctx, r.address()) })
		}
	}
	return hosts
}

// listensOn reports whether a container is known to take a port. It takes it on every address, a Service's too.
func (p *pod) listensOn(port int) bool {
	for _, c := range slices.Concat(p.Spec.Containers, p.Spec.InitContainers) {
		isProbed := slices.ContainsFunc([]*corev1.Probe{c.ReadinessProbe, c.LivenessProbe}, func(probe *corev1.Probe) bool {
			return probe != nil && probe.HTTPGet != nil && p.number(probe.HTTPGet.Port) == port
		})
		if isProbed || slices.ContainsFunc(c.Ports, func(declared corev1.ContainerPort) bool { return int(declared.ContainerPort) == port }) {
			return true
		}
	}
	return slices.ContainsFunc(p.node.routes, func(r route) bool { return selects(r.service, p.Pod) && p.number(r.port.TargetPort) == port })
}
