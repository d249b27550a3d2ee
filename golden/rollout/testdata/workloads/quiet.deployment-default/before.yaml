# The template spells out a default.
children: [deployment]
to: {deployment: {spec: {template: {spec: {dnsPolicy: ClusterFirst}}}}}
