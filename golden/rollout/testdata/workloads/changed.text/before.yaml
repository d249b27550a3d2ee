# The text of a mounted ConfigMap changes.
children: [configmap, deployment]
from: {deployment: {spec: {template: {spec: {volumes: [{name: settings, configMap: {name: settings}}]}}}}}
to: {configmap: {data: {web.conf: workers 8}}}
