status: 1
stderr: ""
stdout: |
  finding [lost] Widget default/small: get (after)
    field: spec.color
    The stored value "red" is lost at v1, because the schema prunes it. Also on: no-op update, label edit, replace, re-apply.
    Remedy: keep the field in the schema until no object has it.

  checked 1 object with 26 requests
  1 finding, 0 warnings
