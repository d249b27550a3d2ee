annotations:
  example.com/team: ml
labels:
  app.kubernetes.io/instance-type: large
