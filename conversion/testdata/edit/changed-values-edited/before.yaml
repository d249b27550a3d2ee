# An edit wins over what was rounded off.
apiVersion: example.com/v1
kind: Gadget
metadata: {name: g}
spec: {seconds: 2, enabled: false}
