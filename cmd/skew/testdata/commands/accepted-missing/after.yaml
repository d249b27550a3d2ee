status: 2
stderr: |
  skew: --accepted: stat testdata/none.accepted: no such file or directory: write it with --accept
stdout: ""
