status: 0
stderr: ""
stdout: |
  ## skew: 0 findings, 0 warnings, 2 ignored: passed

  Checked 1 object with 23 requests, and the manifests of 1 CRD and 0 webhooks. Not looked at: the controllers, permissions, the rest of what is shipped.

  Note: what may be a value of an object is hidden; --show-values prints it, unless it is a Secret's.

  ### Changes that are meant

  - `field-removed: CustomResourceDefinition widgets.example.com v1: spec.shade`
  - `lost: Widget default/small: spec.color`
