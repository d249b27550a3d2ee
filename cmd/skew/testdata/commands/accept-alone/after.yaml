status: 2
stderr: |
  skew: --accept needs a file to write: pass --accepted FILE too
stdout: ""
