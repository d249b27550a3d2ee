- after: create
  spec: '{"cpu":1,"extra":{},"image":"theirs-1","network":{"subdomain":"shop"},"size":20,"token":""}'
- after: patch
  refused: 'admission webhook "validate.ratchet.example.com" denied the request: spec.size: Invalid value: 20: is over the quota'
  runs: 2
- after: patch
  refused: 'admission webhook "validate.ratchet.example.com" denied the request: spec.network.subdomain: Duplicate value: "shop"'
  runs: 2
