# The selector changes, and selects the same Pods.
children: [deployment, service]
from: {deployment: {spec: {template: {metadata: {labels: {tier: web}}}}}}
to: {service: {spec: {selector: {tier: web}}}}
