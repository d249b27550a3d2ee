# There is no Pod to restart.
children: [deployment]
from: {deployment: {spec: {replicas: 0}}}
to: {deployment: {spec: {template: {metadata: {labels: {tier: web}}}}}}
