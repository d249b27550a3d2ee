# A hook for upgrades makes it again, and then Helm deletes it.
to: [{file: role, annotations: "helm.sh/hook: 'pre-install,pre-upgrade'"}]
