# With no object to lose, the operator still loses a CRD that it needs.
args: upgrade --cluster --to - --schema-only
installed: ["name: widgets.example.com", "name: widgets.example.com\n  annotations: {meta.helm.sh/release-name: widgets, meta.helm.sh/release-namespace: system}"]
next: ["apiVersion: apiextensions.k8s.io/v1", "---\n# Source: widgets/crds/widgets.yaml\napiVersion: apiextensions.k8s.io/v1"]
