# A new StatefulSet has a port name of over 15 characters.
children: [configmap]
adds: [statefulset]
to: {statefulset: {spec: {template: {spec: {containers: [{name: web, ports: [{name: prometheus-metrics, containerPort: 9090}]}]}}}}}
