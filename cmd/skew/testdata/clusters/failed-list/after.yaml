status: 2
stderr: |
  skew: could not read the cluster test:
  skew: could not list widgets.example.com: an error on the server ("") has prevented the request from succeeding
stdout: ""
