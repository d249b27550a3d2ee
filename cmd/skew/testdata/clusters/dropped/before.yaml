# Helm would delete a CRD of its release, with the objects of every namespace.
args: upgrade --cluster --to - --schema-only -n a
installed: ["name: widgets.example.com", "name: widgets.example.com\n  annotations: {meta.helm.sh/release-name: widgets, meta.helm.sh/release-namespace: system}"]
otherCRDs: [{name: gadgets.example.com, annotations: {meta.helm.sh/release-name: widgets, meta.helm.sh/release-namespace: system}}]
served:
  /gadgets: {apiVersion: example.com/v1, kind: GadgetList, items: [{metadata: {namespace: b, name: g, uid: g}}]}
objects:
- {apiVersion: example.com/v1, kind: Widget, metadata: {namespace: a, name: red}, spec: {color: red}}
