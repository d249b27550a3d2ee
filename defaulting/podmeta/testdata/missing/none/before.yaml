template:
  labels: {tier: ""}
pod:
  labels: {tier: "", app: trainer}
