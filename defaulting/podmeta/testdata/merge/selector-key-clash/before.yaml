# Only a template value that is lost is a conflict.
template:
  labels: {app: mine, role: worker, index: ""}
  annotations: {app: mine}
owned:
  labels: {app: trainer, role: worker, index: "0"}
  annotations: {app: trainer}
