# Keeping works in both directions.
apiVersion: example.com/v1
kind: Gadget
metadata: {name: g}
spec: {legacy: x, limit: "0.5", seconds: 90, enabled: false, size: 0}
