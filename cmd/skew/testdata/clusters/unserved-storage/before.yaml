# The only version that can be read prunes what is stored.
args: upgrade --cluster --to - --schema-only
installed: ["served: true", "served: false", "versions:\n", "versions:\n  - {name: v2, served: true, storage: false, schema: {openAPIV3Schema: {type: object}}}\n"]
