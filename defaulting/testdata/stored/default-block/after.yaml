spec: {items: [{name: a, security: {runAsUser: 1}}, {name: b, security: {runAsNonRoot: true}}]}
warnings: 0
