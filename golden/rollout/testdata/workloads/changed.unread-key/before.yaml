# A key goes that no Pod picks.
children: [configmap, deployment]
from: {deployment: {spec: {template: {spec: {volumes: [{name: settings, configMap: {name: settings, items: [{key: web.conf, path: web.conf}]}}]}}}}}
to: {configmap: {data: {notes: null}}}
