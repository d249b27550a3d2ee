annotations:
  kubectl.kubernetes.io/default-container: main
labels:
  app.kubernetes.io/instance: train
  app.kubernetes.io/managed-by: my-operator
  cluster.x-k8s.io/cluster-name: east
  helm.sh: a-name-and-no-domain
  overwhelm.sh/chart: x
