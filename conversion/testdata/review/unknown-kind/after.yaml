apiVersion: apiextensions.k8s.io/v1
kind: ConversionReview
response:
  convertedObjects: []
  result:
    message: 'cannot convert objects[0], Doohickey "ns/g": no converter serves "Doohickey.example.com"; pass one to conversion.Handler'
    metadata: {}
    status: Failure
  uid: u
