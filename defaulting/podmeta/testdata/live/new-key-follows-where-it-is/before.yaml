merged:
  labels: {app: web, tier: front}
  annotations: {tier: front}
newKeys: [tier]
live: {labels: {app: web, tier: back}}
