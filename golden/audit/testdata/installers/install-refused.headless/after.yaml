finding:
- 'Service acme/webhooks: spec.clusterIPs[0]: The API server refuses the update: Invalid value: may not change once set. Remedy: ForImmutableManifest. [install-refused]'
