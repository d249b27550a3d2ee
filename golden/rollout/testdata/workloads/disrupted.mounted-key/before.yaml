# A key of a mounted ConfigMap is renamed.
children: [configmap, deployment]
from: {deployment: {spec: {template: {spec: {volumes: [{name: settings, configMap: {name: settings}}]}}}}}
to: {configmap: {data: {web.conf: null, server.conf: workers 4}}}
