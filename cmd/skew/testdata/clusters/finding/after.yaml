status: 1
stderr: ""
stdout: |
  LEVEL     ID     RESOURCE              COUNT   OBJECTS
  finding   lost   widgets.example.com   1       1

  finding [lost] Widget a/red: get (after)
    field: spec.color
    The stored value <hidden> is lost at v1, because the schema prunes it. Also on: no-op update, label edit, replace, re-apply.
    Remedy: keep the field in the schema until no object has it.
    As an administrator: back up these objects, and look in the release notes for where the value now belongs.

  skipped webhooks: validate.example.com
  what may be a value of an object is hidden; --show-values prints it, unless it is a Secret's
  checked 2 objects with 43 requests
  1 finding, 0 warnings
