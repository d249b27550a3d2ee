finding:
- 'Deployment acme/manager: spec.selector: The API server refuses the update: Invalid value: field is immutable. Remedy: ForImmutableManifest. [install-refused]'
