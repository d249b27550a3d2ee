status: 2
stderr: |
  skew: could not read the cluster test:
  skew: could not list widgets.example.com: 403 Forbidden: <hidden>; that is not how a missing rule is refused, so look for a proxy or another authorizer in between
  skew: what may be a value of an object is hidden; --show-values prints it, unless it is a Secret's
stdout: ""
