# A bare Pod is made again without its node selector.
children: [pod]
both: [creates-only]
to: {pod: {spec: {nodeSelector: null}}}
