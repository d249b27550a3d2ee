# A replace is refused for a value that the manifest omits. The old validator, which cannot be asked, may have refused it too.
fromFixture: true
from:
  spec: {properties: {size: {type: integer}, owner: {type: string}}}
  webhooks: [{does: deny-resize}]
object:
  metadata:
    uid: "1"
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"example.com/v1","kind":"Widget","metadata":{"name":"w"},"spec":{"owner":"a"}}'
  spec: {size: 1, owner: a}
