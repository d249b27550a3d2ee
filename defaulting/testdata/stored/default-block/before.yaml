# What has no entry shares its block's origin. b's value is marked as the client's.
apiVersion: example.com/v1
kind: Widget
spec: {items: [{name: a}, {name: b}]}
