# Unlike a Deployment, a StatefulSet compares bytes.
children: [statefulset]
to: {statefulset: {spec: {template: {spec: {containers: [{name: web, resources: {requests: {memory: "1073741824"}}}]}}}}}
