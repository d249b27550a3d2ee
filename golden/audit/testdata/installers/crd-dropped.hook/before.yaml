# A hook is no part of the release either.
to: [{file: widgets, annotations: "helm.sh/hook: pre-install"}]
