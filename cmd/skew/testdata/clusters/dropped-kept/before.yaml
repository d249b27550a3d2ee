# Helm leaves one that has the keep policy, so its objects are not even read.
args: upgrade --cluster --to - --schema-only
installed: ["name: widgets.example.com", "name: widgets.example.com\n  annotations: {meta.helm.sh/release-name: widgets, meta.helm.sh/release-namespace: system}"]
otherCRDs: [{name: gadgets.example.com, annotations: {meta.helm.sh/release-name: widgets, meta.helm.sh/release-namespace: system, helm.sh/resource-policy: keep}}]
