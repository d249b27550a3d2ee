status: 2
stderr: |
  skew: testdata/v1.yaml is no list of accepted changes, for it lacks the line "# The changes that this upgrade is meant to make, for skew, in format 1.": name another file
stdout: ""
