# A bare Pod gets another image in place.
children: [pod]
to: {pod: {spec: {containers: [{name: web, image: "example.com/web:2"}]}}}
