status: 1
stderr: ""
stdout: |
  LEVEL     ID     RESOURCE              COUNT   OBJECTS
  finding   lost   widgets.example.com   1       1

  finding [lost] Widget default/stored: get (after)
    field: spec.shade
    The stored value <hidden> is lost at v1, because the schema prunes it. Also on: no-op update, label edit, replace, re-apply.
    Remedy: keep the field in the schema until no object has it.
    As an administrator: back up these objects, and look in the release notes for where the value now belongs.

  what may be a value of an object is hidden; --show-values prints it, unless it is a Secret's
  checked 1 object with 25 requests
  1 finding, 0 warnings
