next:
  labels:
    name: web
    team: vision
selector:
  matchLabels:
    name: web
