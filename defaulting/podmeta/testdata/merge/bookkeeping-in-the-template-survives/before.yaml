deny: ["*"]
template:
  labels: {helm.sh/chart: train-1.2.3}
  annotations: {argocd.argoproj.io/compare-options: IgnoreExtraneous}
