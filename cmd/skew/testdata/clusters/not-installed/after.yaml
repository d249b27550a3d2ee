status: 2
stderr: |
  skew: could not read the cluster test:
  skew: none of the release's CRDs is installed: check --context and KUBECONFIG
stdout: ""
