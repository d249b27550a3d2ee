status: 2
stderr: |
  skew: could not read the cluster test:
  skew: the namespace defualt holds no object of the release's kinds, so there is nothing to check: correct --namespace, or leave it out
stdout: ""
