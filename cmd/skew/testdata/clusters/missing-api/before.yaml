# The release brings an object of a kind that the cluster lacks.
args: upgrade --cluster --to - --schema-only
more: "---\n{apiVersion: monitoring.coreos.com/v1, kind: ServiceMonitor, metadata: {name: operator}}"
