# A CRD from before v1 may prune nothing, and the server goes on serving it.
args: upgrade --cluster --to - --schema-only
installed: ["  scope:", "  preserveUnknownFields: true\n  scope:"]
served:
  /widgets: {apiVersion: example.com/v1, kind: WidgetList, items: [{metadata: {namespace: a, name: old, uid: old}, spec: {size: 1, forgotten: true}}]}
