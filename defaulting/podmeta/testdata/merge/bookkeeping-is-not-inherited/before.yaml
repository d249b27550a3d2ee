parents:
- labels:
    app.kubernetes.io/managed-by: Helm
    applyset.kubernetes.io/part-of: applyset-1
    argocd.argoproj.io/instance: train
    controller-revision-hash: 5d4f
    helm.sh/chart: train-1.2.3
    helm.toolkit.fluxcd.io/name: train
    kapp.k14s.io/app: "1"
    kustomize.toolkit.fluxcd.io/namespace: flux-system
    pod-template-hash: 5d4f
  annotations:
    argocd.argoproj.io/sync-wave: "1"
    argocd.argoproj.io/tracking-id: train:example.com/Widget:ml/train
    cluster.x-k8s.io/conversion-data: "{}"
    config.kubernetes.io/origin: "path: widget.yaml"
    internal.config.kubernetes.io/index: "0"
    config.k8s.io/owning-inventory: inventory
    fluxcd.controlplane.io/reconcile: enabled
    resourceset.fluxcd.controlplane.io/name: train
    defaulted.kubeskew.github.io/paths: "1:"
    deployment.kubernetes.io/revision: "7"
    helm.sh/hook: post-install
    kept.kubeskew.github.io/anything: "1"
    kubectl.kubernetes.io/last-applied-configuration: "{}"
    kubernetes.io/change-cause: kubectl apply
    meta.helm.sh/release-name: train
    podmeta.kubeskew.github.io/keys: labels/a
    reconcile.fluxcd.io/requestedAt: noon
