labels:
  helm.sh/chart: train-1.2.3
