# A hook after the upgrade puts it back.
to: [{file: role, annotations: "helm.sh/hook: 'post-install,post-upgrade'"}]
