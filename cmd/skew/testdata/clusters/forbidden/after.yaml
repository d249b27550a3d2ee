status: 2
stderr: |
  skew: could not read the cluster test:
  skew: not allowed to list widgets.example.com: add the rule {apiGroups: ["example.com"], resources: [widgets], verbs: [list]} to your role
  skew: not allowed to list pods: add the rule {apiGroups: [""], resources: [pods], verbs: [list]} to your role
stdout: ""
