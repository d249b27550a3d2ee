# Every entry has its place in this version too.
apiVersion: example.com/v1
kind: Widget
spec: {items: [{name: a}, {name: b}]}
