# The error names the field as this client knows it.
apiVersion: example.com/v1alpha1
kind: Widget
metadata:
  name: shop
spec:
  size: -1
