spec: {tolerations: [{key: a, operator: Equal}, {key: b, operator: Exists}]}
warnings: 0
