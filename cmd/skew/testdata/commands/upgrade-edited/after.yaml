status: 1
stderr: ""
stdout: |
  finding [lost] Widget default/small: spec edit (after)
    field: spec.shade
    The edit to "dark" is accepted at v1, but has no effect.
    Remedy: keep the field in the schema, and have no webhook overwrite it.

  checked 1 object with 30 requests
  1 finding, 0 warnings, 1 ignored
