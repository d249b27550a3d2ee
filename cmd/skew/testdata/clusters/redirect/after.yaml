status: 2
stderr: |
  skew: could not read the cluster test:
  skew: could not list widgets.example.com: Get "/elsewhere": the server redirects to SERVER, which is not followed
stdout: ""
