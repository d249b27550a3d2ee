apiVersion: apiextensions.k8s.io/v1
kind: ConversionReview
response:
  convertedObjects: []
  result:
    message: 'cannot convert Gadget "ns/g": desiredAPIVersion is "v1"; expected a version of example.com'
    metadata: {}
    status: Failure
  uid: u
