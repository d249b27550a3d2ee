allow: ["*", argocd.argoproj.io/*, helm.sh/chart]
parents:
- labels: {helm.sh/chart: train-1.2.3, argocd.argoproj.io/instance: train}
