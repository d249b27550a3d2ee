# The image changes.
children: [daemonset]
to: {daemonset: {spec: {template: {spec: {containers: [{name: web, image: "example.com/web:2"}]}}}}}
