apiVersion: example.com/v2
kind: Gadget
metadata: {name: g}
spec: {conditions: [{type: Synced, met: true}]}
