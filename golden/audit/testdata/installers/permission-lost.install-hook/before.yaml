# The role becomes an install hook.
to: [{file: role, annotations: "helm.sh/hook: pre-install"}]
