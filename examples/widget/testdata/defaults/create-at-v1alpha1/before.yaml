# The hub's defaulter serves it, and the v4-only default is kept for v4.
apiVersion: example.com/v1alpha1
kind: Widget
metadata:
  name: shop
spec:
  cpu: "0.5"
