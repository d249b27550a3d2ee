finding:
- 'Job acme/migrate: spec.template: The API server refuses the update: Invalid value: field is immutable. Remedy: ForImmutableManifest. [install-refused]'
