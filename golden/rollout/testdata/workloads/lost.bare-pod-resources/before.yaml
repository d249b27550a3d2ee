# A bare Pod is made again without its resources.
children: [pod]
both: [creates-only]
to: {pod: {spec: {containers: [{name: web, resources: null}]}}}
