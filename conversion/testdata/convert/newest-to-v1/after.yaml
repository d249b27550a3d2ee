apiVersion: example.com/v1
kind: Gadget
metadata:
  annotations:
    kept.kubeskew.github.io/shards-0cf3fd800346f3c3: 1:86624b67:{"from":"v3","path":["spec","shards"],"value":2,"kind":"Gadget.example.com"}
    kept.kubeskew.github.io/tier-02cd43b63b000862: 1:9614040a:{"from":"v2","path":["spec","tier"],"value":"gold","kind":"Gadget.example.com"}
  name: g
spec:
  size: 1
