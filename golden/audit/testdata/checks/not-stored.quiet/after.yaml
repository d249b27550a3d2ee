crds: 1
findings: []
unjudged: []
warnings: []
webhooks: 0
