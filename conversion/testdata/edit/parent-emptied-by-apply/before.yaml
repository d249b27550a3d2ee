# The null that apply leaves is no deletion.
apiVersion: example.com/v1
kind: Gadget
metadata: {name: g}
spec: {tuning: null}
