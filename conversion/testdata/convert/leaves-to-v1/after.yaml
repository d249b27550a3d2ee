apiVersion: example.com/v1
kind: Gadget
metadata:
  annotations:
    kept.kubeskew.github.io/burst-309280750049a122: 1:e9c94e35:{"from":"v2","path":["spec","tuning","burst"],"value":2,"kind":"Gadget.example.com"}
    kept.kubeskew.github.io/config-2f605e4e6e6795ac: 1:f7036c0a:{"from":"v2","path":["spec","config"],"value":{},"kind":"Gadget.example.com"}
    kept.kubeskew.github.io/hosts-00b3cdfdea50bf9f: 1:11ed6055:{"from":"v2","path":["spec","hosts"],"value":["a","b"],"kind":"Gadget.example.com"}
    kept.kubeskew.github.io/memory-d5bc878ea33e1422: 1:8ef3a90f:{"from":"v2","path":["spec","resources","memory"],"value":"1Gi","loose":1,"kind":"Gadget.example.com"}
    kept.kubeskew.github.io/phase-b8585a0a1831543b: 1:1e2de4f1:{"from":"v2","path":["status","phase"],"value":"Ready","loose":1,"kind":"Gadget.example.com"}
    kept.kubeskew.github.io/tier-02cd43b63b000862: 1:9614040a:{"from":"v2","path":["spec","tier"],"value":"gold","kind":"Gadget.example.com"}
  name: g
spec:
  limit: "1"
  tuning:
    level: 1
status: {}
