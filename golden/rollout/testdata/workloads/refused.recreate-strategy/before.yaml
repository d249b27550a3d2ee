# Recreate is applied over the defaulted rollingUpdate.
children: [deployment]
to: {deployment: {spec: {strategy: {type: Recreate}}}}
