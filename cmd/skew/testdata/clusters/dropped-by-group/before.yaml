# Only its API group ties the first to the release. Nothing ties the second.
args: upgrade --cluster --to - --schema-only
installed: ["name: widgets.example.com", "name: widgets.example.com\n  annotations: {meta.helm.sh/release-name: widgets, meta.helm.sh/release-namespace: system}"]
otherCRDs:
- {name: gadgets.example.com, annotations: {meta.helm.sh/release-name: other}}
- {name: gadgets.example.org, annotations: {meta.helm.sh/release-name: other}}
