# No two of these have one hash.
volume: {spec: {volumes: [{name: v}]}}
volume-with-empty-dir: {spec: {volumes: [{name: v, emptyDir: {}}]}}
token-refused: {spec: {automountServiceAccountToken: false}}
no-grace: {spec: {terminationGracePeriodSeconds: 0}}
empty-label: {metadata: {labels: {a: ""}}}
empty-annotation: {metadata: {annotations: {a: ""}}}
tolerates-one-empty-rule: {spec: {tolerations: [{}]}}
args: {spec: {containers: [{args: [a, b]}]}}
args-reordered: {spec: {containers: [{args: [b, a]}]}}
args-joined: {spec: {containers: [{args: [ab]}]}}
port-number: {spec: {containers: [{livenessProbe: {tcpSocket: {port: 80}}}]}}
port-name: {spec: {containers: [{livenessProbe: {tcpSocket: {port: "80"}}}]}}
