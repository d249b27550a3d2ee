annotations:
  app: trainer
conflicts:
- field: labels
  key: app
  owned: trainer
  template: mine
- field: labels
  key: index
  owned: "0"
  template: ""
- field: annotations
  key: app
  owned: trainer
  template: mine
labels:
  app: trainer
  index: "0"
  role: worker
