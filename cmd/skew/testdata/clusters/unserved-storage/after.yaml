status: 2
stderr: |
  skew: could not read the cluster test:
  skew: could not list widgets.example.com: its storage version, v1, is not served, and no other shows the objects as they are stored: set served: true on it while you check
stdout: ""
