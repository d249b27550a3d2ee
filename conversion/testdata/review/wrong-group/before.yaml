# The desired version must be of the kind's group.
apiVersion: apiextensions.k8s.io/v1
kind: ConversionReview
request:
  uid: u
  desiredAPIVersion: v1
  objects:
  - {apiVersion: example.com/v2, kind: Gadget, metadata: {name: g, namespace: ns}, spec: {}}
