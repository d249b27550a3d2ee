# Owning a field of the injected item is not owning the item: the field goes, and the rest is carried.
apiVersion: example.com/v1
kind: Widget
metadata:
  name: w
spec: {items: [{name: a}]}
