# The image changes.
children: [statefulset]
to: {statefulset: {spec: {template: {spec: {containers: [{name: web, image: "example.com/web:2"}]}}}}}
