# The same from kubectl get, where the manifest is in an annotation.
objects:
- metadata:
    uid: 0a
    resourceVersion: "812"
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"example.com/v1","kind":"Widget","metadata":{"name":"w"},"spec":{"network":{"dns":true}}}'
  spec: {network: {dns: true, publish: true}}
