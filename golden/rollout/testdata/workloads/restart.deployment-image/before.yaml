# The image changes.
children: [deployment]
to: {deployment: {spec: {template: {spec: {containers: [{name: web, image: "example.com/web:2"}]}}}}}
