# It reads a CRD, a Namespace and Jobs, asks for access, and then changes an image.
children: [deployment]
does: [asks-around]
to: {deployment: {spec: {template: {spec: {containers: [{name: web, image: "example.com/web:2"}]}}}}}
