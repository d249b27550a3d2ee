# With --strict, it does.
args: audit - --strict --from testdata/v1.yaml
stdin: |
  apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata:
    name: gadgets.example.com
  spec:
    group: example.com
    names: {kind: Gadget, plural: gadgets}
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
