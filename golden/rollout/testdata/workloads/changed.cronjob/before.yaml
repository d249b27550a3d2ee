# Only the next Jobs differ.
children: [cronjob]
to: {cronjob: {spec: {jobTemplate: {spec: {template: {metadata: {labels: {tier: web}}}}}}}}
