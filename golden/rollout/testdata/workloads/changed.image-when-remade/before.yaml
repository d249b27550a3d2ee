# The next Deployment has another image.
children: [deployment]
both: [creates-only]
to: {deployment: {spec: {template: {spec: {containers: [{name: web, image: "example.com/web:2"}]}}}}}
