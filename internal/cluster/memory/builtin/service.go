package builtin

import (
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/intstr"
	"k8s.io/apimachinery/pkg/util/validation/field"
)

var serviceRules = rulesOf[*corev1.Service]{
	Defaults: defaultService,
	Prepare:  allocate,
	Validate: validatePorts,
	Immutable: func(s, old *corev1.Service) field.ErrorList {
		if s.Spec.ClusterIP == old.Spec.ClusterIP || s.Spec.ClusterIP == "" || old.Spec.ClusterIP == "" {
			return nil
		}
		return field.ErrorList{field.Invalid(specPath.Child("clusterIPs").Index(0), s.Spec.ClusterIPs, "may not change once set")}
	},
}

// validatePorts checks what goes wrong when two field managers list ports.
func validatePorts(s *corev1.Service) field.ErrorList {
	path := specPath.Child("ports")
	if needsPorts := s.Spec.Type != corev1.ServiceTypeExternalName && s.Spec.ClusterIP != corev1.ClusterIPNone; needsPorts && len(s.Spec.Ports) == 0 {
		return field.ErrorList{field.Required(path, "")}
	}
	var errs field.ErrorList
	for i, port := range s.Spec.Ports {
		switch name := path.Index(i).Child("name"); {
		case port.Name == "" && len(s.Spec.Ports) > 1:
			errs = append(errs, field.Required(name, "name each of several ports"))
		case slices.ContainsFunc(s.Spec.Ports[:i], func(p corev1.ServicePort) bool { return p.Name == port.Name }):
			errs = append(errs, field.Duplicate(name, port.Name))
		}
	}
	return errs
}

func hasNodePorts(spec *corev1.ServiceSpec) bool {
	return spec.Type == corev1.ServiceTypeNodePort || spec.Type == corev1.ServiceTypeLoadBalancer
}

func defaultService(s *corev1.Service) {
	spec := &s.Spec
	fill(&spec.Type, corev1.ServiceTypeClusterIP)
	fill(&spec.SessionAffinity, corev1.ServiceAffinityNone)
	if spec.SessionAffinity == corev1.ServiceAffinityNone {
		spec.SessionAffinityConfig = nil
	} else {
		fillPointer(&spec.SessionAffinityConfig, corev1.SessionAffinityConfig{})
		fillPointer(&spec.SessionAffinityConfig.ClientIP, corev1.ClientIPConfig{})
		fillPointer(&spec.SessionAffinityConfig.ClientIP.TimeoutSeconds, corev1.DefaultClientIPServiceAffinitySeconds)
	}
	for i := range spec.Ports {
		port := &spec.Ports[i]
		fill(&port.Protocol, corev1.ProtocolTCP)
		fill(&port.TargetPort, intstr.FromInt32(port.Port))
	}
	if hasNodePorts(spec) || len(spec.ExternalIPs) > 0 {
		fill(&spec.ExternalTrafficPolicy, corev1.ServiceExternalTrafficPolicyCluster)
	}
	if spec.Type != corev1.ServiceTypeExternalName {
		fillPointer(&spec.InternalTrafficPolicy, corev1.ServiceInternalTrafficPolicyCluster)
	}
	if spec.Type == corev1.ServiceTypeLoadBalancer {
		fillPointer(&spec.AllocateLoadBalancerNodePorts, true)
	}
}

// allocate gives a Service its address and node ports on a cluster that has IPv4 alone.
// They follow from its name, and an update that omits them keeps them.
func allocate(s, old *corev1.Service) {
	spec, was := &s.Spec, corev1.ServiceSpec{}
	if old != nil {
		was = old.Spec
	}
	if spec.Type == corev1.ServiceTypeExternalName {
		spec.ClusterIP, spec.ClusterIPs, spec.IPFamilies, spec.IPFamilyPolicy = "", nil, nil, nil
		return
	}
	if len(spec.ClusterIPs) > 0 {
		fill(&spec.ClusterIP, spec.ClusterIPs[0])
	}
	sum := sha256.Sum256([]byte(s.Namespace + "/" + s.Name))
	fill(&spec.ClusterIP, was.ClusterIP)
	fill(&spec.ClusterIP, fmt.Sprintf("10.%d.%d.%d", 96+sum[0]%16, sum[1], sum[2]))
	spec.ClusterIPs = []string{spec.ClusterIP}

	families, policy := []corev1.IPFamily{corev1.IPv4Protocol}, corev1.IPFamilyPolicySingleStack
	if unmanaged := spec.ClusterIP == corev1.ClusterIPNone && len(spec.Selector) == 0; unmanaged {
		families, policy = append(families, corev1.IPv6Protocol), corev1.IPFamilyPolicyRequireDualStack
	}
	fill(&spec.IPFamilyPolicy, was.IPFamilyPolicy)
	fillPointer(&spec.IPFamilyPolicy, policy)
	if len(spec.IPFamilies) == 0 {
		spec.IPFamilies = families
	}

	for i := range spec.Ports {
		port := &spec.Ports[i]
		if !hasNodePorts(spec) {
			port.NodePort = 0
			continue
		}
		if j := slices.IndexFunc(was.Ports, func(p corev1.ServicePort) bool { return p.Name == port.Name }); j >= 0 {
			fill(&port.NodePort, was.Ports[j].NodePort)
		}
		const firstNodePort, nodePorts = 30000, 2768
		fill(&port.NodePort, firstNodePort+(int32(binary.BigEndian.Uint16(sum[3:]))+port.Port)%nodePorts)
	}
}
