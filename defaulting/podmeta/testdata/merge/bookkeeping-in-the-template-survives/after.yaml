annotations:
  argocd.argoproj.io/compare-options: IgnoreExtraneous
labels:
  helm.sh/chart: train-1.2.3
