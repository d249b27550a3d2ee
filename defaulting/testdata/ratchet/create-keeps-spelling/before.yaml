apiVersion: example.com/v1
kind: Widget
spec: {every: 90s, cpu: "0.25", size: 9007199254740993, items: [{name: d, readOnly: false}]}
