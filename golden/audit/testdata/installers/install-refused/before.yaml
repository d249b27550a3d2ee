# A selector is immutable.
to: [{file: deployment, replace: ["matchLabels: {app: manager}", "matchLabels: {app: manager, tier: control}"]}]
