# A role that has always been an install hook stays.
both: [{file: role, annotations: "helm.sh/hook: pre-install"}]
