# The service account becomes an install hook, so the upgrade deletes it.
to: [{file: account, annotations: "helm.sh/hook: pre-install"}]
