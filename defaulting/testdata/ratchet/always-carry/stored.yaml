apiVersion: example.com/v1
kind: Widget
spec: {network: {publish: true, subdomain: s}, items: [{name: a, pull: Never}, {name: b, pull: Never}]}
