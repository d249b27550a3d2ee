# One annotation for each lost leaf; a list or an empty object is one leaf.
apiVersion: example.com/v2
kind: Gadget
metadata: {name: g}
spec: {tier: gold, tuning: {level: 1, burst: 2}, resources: {cpu: "1", memory: 1Gi}, hosts: [a, b], config: {}}
status: {phase: Ready}
