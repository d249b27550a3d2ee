# The parameter is one of the objects, and only the second Widget is over it.
objects:
- {apiVersion: v1, kind: ConfigMap, metadata: {name: limit}, data: {most: "3"}}
- {metadata: {name: small}, spec: {size: 3}}
- {metadata: {name: big}, spec: {size: 4}}
