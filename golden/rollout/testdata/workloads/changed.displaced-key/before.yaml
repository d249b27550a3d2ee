# The parent's managed-by displaces the operator's own on a new template.
children: [deployment]
both: [creates-only]
from: {deployment: {spec: {template: {metadata: {labels: {app.kubernetes.io/managed-by: stack}}}}}}
to: {deployment: {spec: {template: {metadata: {labels: {app.kubernetes.io/managed-by: Helm}}}}}}
