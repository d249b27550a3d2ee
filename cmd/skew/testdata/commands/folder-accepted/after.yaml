status: 0
stderr: |
  skew: skipped, since they hold no Kubernetes object: testdata/samples/values.yaml
  skew: testdata/samples/widgets.yaml: document 3 (line 11): line 14: invalid YAML: found character that cannot start any token; indent with spaces, not tabs, and quote a value that starts with @, % or `
  skew: testdata/samples/widgets.yaml: document 4 (line 16): Widget too-new: apiVersion: release testdata/v1.yaml does not serve example.com/v2: give the object in a version that it does
  skew: testdata/samples/widgets.yaml: document 2 (line 6): Widget default/refused: release testdata/v1.yaml refuses to create it: Widget.example.com "refused" is invalid: spec.size: Invalid value: <hidden>: spec.size in body must be of type integer: <hidden>
  skew: what may be a value of an object is hidden; --show-values prints it, unless it is a Secret's
stdout: |
  what may be a value of an object is hidden; --show-values prints it, unless it is a Secret's
  checked 2 objects with 25 requests, and the manifests of 1 CRD and 0 webhooks
  not looked at: the controllers, permissions, the rest of what is shipped
  0 findings, 0 warnings, 3 invalid documents: passed
