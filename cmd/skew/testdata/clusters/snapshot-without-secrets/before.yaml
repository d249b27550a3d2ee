# The right to list Secrets is not needed.
args: snapshot --children testdata/v1.yaml
fail: {/secrets: 403}
objects:
- {apiVersion: example.com/v1, kind: Widget, metadata: {namespace: a, name: red}, spec: {color: red}}
- {apiVersion: v1, kind: ConfigMap, metadata: {namespace: a, name: child, ownerReferences: [{name: red}]}}
- {apiVersion: v1, kind: Secret, metadata: {namespace: a, name: left-out, ownerReferences: [{name: red}]}}
