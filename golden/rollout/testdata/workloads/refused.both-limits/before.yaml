# A disruption budget gets both limits.
children: [budget]
to: {budget: {spec: {maxUnavailable: 1}}}
