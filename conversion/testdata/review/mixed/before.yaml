# Kinds and source versions can be mixed, and order is kept.
apiVersion: apiextensions.k8s.io/v1
kind: ConversionReview
request:
  uid: u
  desiredAPIVersion: example.com/v2
  objects:
  - {apiVersion: example.com/v1, kind: Gadget, metadata: {name: g, namespace: ns}, spec: {seconds: 1}}
  - {apiVersion: example.com/v2, kind: Gadget, metadata: {name: g, namespace: ns}, spec: {size: 2}}
  - {apiVersion: example.com/v3, kind: Gizmo, metadata: {name: g, namespace: ns}, spec: {size: 3}}
