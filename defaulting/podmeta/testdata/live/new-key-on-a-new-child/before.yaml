merged:
  labels: {app: web, tier: front}
  annotations: {tier: front}
newKeys: [tier]
