apiVersion: example.com/v1
kind: Widget
metadata: {name: w, annotations: {example.com/stamp: first, note: mine}}
