# Nor what a hook has left.
from: [{file: account, annotations: "helm.sh/hook: pre-install"}]
