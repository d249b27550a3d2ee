status: 2
stderr: |
  skew: could not read the cluster test:
  skew: the server does not accept your credentials: log in again, or check the user of the context
stdout: ""
