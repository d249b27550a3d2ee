# The same amount is written in another way.
children: [deployment]
to: {deployment: {spec: {template: {spec: {containers: [{name: web, resources: {requests: {memory: "1073741824"}}}]}}}}}
