status: 2
stderr: |
  skew: could not read the cluster test:
  skew: could not list widgets.example.com: 500 Internal Server Error: <hidden>
  skew: what may be a value of an object is hidden; --show-values prints it, unless it is a Secret's
stdout: ""
