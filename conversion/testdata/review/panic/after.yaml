apiVersion: apiextensions.k8s.io/v1
kind: ConversionReview
response:
  convertedObjects: []
  result:
    message: 'cannot convert Gadget "ns/g" from v2 to v1: a MoveFunc function panicked: no such mode'
    metadata: {}
    status: Failure
  uid: u
