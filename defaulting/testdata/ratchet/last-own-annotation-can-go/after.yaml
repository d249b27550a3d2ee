carried:
- metadata.annotations[example.com/stamp]
object:
  apiVersion: example.com/v1
  kind: Widget
  metadata:
    annotations:
      example.com/stamp: first
    name: w
warnings:
- metadata.annotations[example.com/stamp] keeps its stored value, which is not today's default; set it to change it
