finding:
- 'Deployment acme/manager: spec.template.spec.containers[0].volumeMounts[0].name: The API server refuses it: Not found. Remedy: ForInvalidManifest. [install-refused]'
