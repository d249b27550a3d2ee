apiVersion: apiextensions.k8s.io/v1
kind: ConversionReview
response:
  convertedObjects:
  - apiVersion: example.com/v2
    kind: Gadget
    metadata:
      name: g
      namespace: ns
    spec:
      timeout: 1s
  - apiVersion: example.com/v2
    kind: Gadget
    metadata:
      name: g
      namespace: ns
    spec:
      size: 2
  - apiVersion: example.com/v2
    kind: Gizmo
    metadata:
      name: g
      namespace: ns
    spec:
      size: 3
  result:
    metadata: {}
    status: Success
  uid: u
