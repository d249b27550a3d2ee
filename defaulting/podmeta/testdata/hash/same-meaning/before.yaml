# Both have one hash.
as-written:
  spec:
    containers:
    - name: main
      env: [{name: CPU, valueFrom: {resourceFieldRef: {resource: limits.cpu}}}]
      resources: {limits: {cpu: "0.5", memory: 1Gi, example.com/gpu: 0}}
    - {name: side}
as-printed:
  metadata: {creationTimestamp: null}
  spec:
    containers:
    - name: main
      env: [{name: CPU, value: "", valueFrom: {resourceFieldRef: {resource: limits.cpu, divisor: "0"}}}]
      resources: {limits: {cpu: 500m, memory: "1073741824", example.com/gpu: "0"}}
    - {name: side, resources: {}}
