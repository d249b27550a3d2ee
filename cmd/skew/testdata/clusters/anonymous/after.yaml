status: 2
stderr: |
  skew: could not read the cluster test:
  skew: the request is anonymous: log in, or check the user of the context
stdout: ""
