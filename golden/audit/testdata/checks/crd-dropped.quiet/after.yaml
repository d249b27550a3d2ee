crds: 2
findings: []
unjudged: []
warnings: []
webhooks: 0
