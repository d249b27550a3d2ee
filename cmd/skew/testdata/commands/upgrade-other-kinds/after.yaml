status: 0
stderr: |
  skew: left out, since neither release has a CRD in their API group: v1 ConfigMap
stdout: |
  checked 1 object with 18 requests
  0 findings, 0 warnings
