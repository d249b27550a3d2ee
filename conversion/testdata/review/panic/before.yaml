# A panic fails the review and names the object.
apiVersion: apiextensions.k8s.io/v1
kind: ConversionReview
request:
  uid: u
  desiredAPIVersion: example.com/v1
  objects:
  - {apiVersion: example.com/v2, kind: Gadget, metadata: {name: g, namespace: ns}, spec: {size: 1}}
  - {apiVersion: example.com/v2, kind: Gadget, metadata: {name: g, namespace: ns}, spec: {mode: Panic}}
