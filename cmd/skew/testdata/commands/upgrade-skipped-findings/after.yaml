status: 2
stderr: |
  skew: could not check the webhooks validate.example.com: run them and pass --from-webhooks and --to-webhooks, or pass --schema-only
stdout: |
  finding [lost] Widget default/small: get (after)
    field: spec.color
    The stored value "red" is lost at v1, because the schema prunes it. Also on: no-op update, label edit, replace, re-apply.
    Remedy: keep the field in the schema until no object has it.

  skipped webhooks: validate.example.com
  checked 1 object with 26 requests
  1 finding, 0 warnings, but the check is incomplete
