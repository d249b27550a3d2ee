apiVersion: example.com/v1
kind: Gadget
metadata:
  annotations:
    kept.kubeskew.github.io/shards-0cf3fd800346f3c3: 1:17b49928:{"from":"v3","path":["spec","shards"],"value":2}
    kept.kubeskew.github.io/tier-02cd43b63b000862: 1:65fc17f2:{"from":"v2","path":["spec","tier"],"value":"gold"}
  name: g
spec:
  size: 1
