# One that has no objects is no loss.
args: upgrade --cluster --to - --schema-only
installed: ["name: widgets.example.com", "name: widgets.example.com\n  annotations: {meta.helm.sh/release-name: widgets, meta.helm.sh/release-namespace: system}"]
otherCRDs: [{name: gadgets.example.com, annotations: {meta.helm.sh/release-name: widgets, meta.helm.sh/release-namespace: system}}]
served:
  /gadgets: {apiVersion: example.com/v1, kind: GadgetList, items: []}
