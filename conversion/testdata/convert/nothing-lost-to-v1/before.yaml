# Nothing to lose means no annotation, and spellings stay.
apiVersion: example.com/v2
kind: Gadget
metadata: {name: g, annotations: {a: b}}
spec: {size: 9007199254740993, resources: {cpu: "0.5"}, timeout: 1m30s, mode: "Off", endpoints: [{port: 80, host: ""}]}
