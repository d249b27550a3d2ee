# A running Job's template changes.
children: [job]
to: {job: {spec: {template: {spec: {containers: [{name: web, image: "example.com/web:2"}]}}}}}
