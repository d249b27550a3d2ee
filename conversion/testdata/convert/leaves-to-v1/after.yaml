apiVersion: example.com/v1
kind: Gadget
metadata:
  annotations:
    kept.kubeskew.github.io/burst-309280750049a122: 1:acfa96c1:{"from":"v2","path":["spec","tuning","burst"],"value":2}
    kept.kubeskew.github.io/config-2f605e4e6e6795ac: 1:075cc148:{"from":"v2","path":["spec","config"],"value":{}}
    kept.kubeskew.github.io/hosts-00b3cdfdea50bf9f: 1:e21a7aef:{"from":"v2","path":["spec","hosts"],"value":["a","b"]}
    kept.kubeskew.github.io/memory-d5bc878ea33e1422: 1:5a670cb9:{"from":"v2","path":["spec","resources","memory"],"value":"1Gi","loose":1}
    kept.kubeskew.github.io/phase-b8585a0a1831543b: 1:cf3c4b5b:{"from":"v2","path":["status","phase"],"value":"Ready","loose":1}
    kept.kubeskew.github.io/tier-02cd43b63b000862: 1:65fc17f2:{"from":"v2","path":["spec","tier"],"value":"gold"}
  name: g
spec:
  limit: "1"
  tuning:
    level: 1
status: {}
