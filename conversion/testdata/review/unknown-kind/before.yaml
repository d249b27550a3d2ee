# So does a kind that has no converter.
apiVersion: apiextensions.k8s.io/v1
kind: ConversionReview
request:
  uid: u
  desiredAPIVersion: example.com/v1
  objects:
  - {apiVersion: example.com/v2, kind: Doohickey, metadata: {name: g, namespace: ns}, spec: {}}
