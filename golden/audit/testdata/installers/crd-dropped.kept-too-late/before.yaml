# The policy counts only once it is in the cluster.
to: [{file: widgets, to: crds, annotations: "helm.sh/resource-policy: keep"}]
