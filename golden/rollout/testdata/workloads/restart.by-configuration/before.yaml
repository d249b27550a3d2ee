# The template holds a hash of a ConfigMap, whose text changes.
children: [configmap, deployment]
from: {deployment: {spec: {template: {metadata: {annotations: {checksum: a1}}, spec: {volumes: [{name: settings, configMap: {name: settings}}]}}}}}
to: {configmap: {data: {web.conf: workers 8}}, deployment: {spec: {template: {metadata: {annotations: {checksum: b2}}}}}}
