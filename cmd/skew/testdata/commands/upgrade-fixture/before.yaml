# A fixture brings its own objects.
args: upgrade --from - --to testdata/v2.yaml
stdin: |
  apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata:
    name: widgets.example.com
  spec:
    group: example.com
    names: {kind: Widget, plural: widgets}
    scope: Namespaced
    versions:
    - name: v1
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          type: object
          properties:
            spec:
              type: object
              properties:
                size: {type: integer}
                color: {type: string}
                shade: {type: string}
  ---
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: stored, namespace: default, uid: "1"}
  spec: {shade: dark}
