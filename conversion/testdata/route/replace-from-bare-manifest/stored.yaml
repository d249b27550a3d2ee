apiVersion: example.com/v2
kind: Gadget
metadata: {name: g}
spec: {size: 1, tier: gold, tuning: {burst: 2}, endpoints: [{port: 1, host: h, tls: true}]}
status: {phase: Ready, nodes: [{name: a, ready: true}]}
