finding:
- 'Deployment acme/manager: The API server cannot read it: a field has the wrong type: spec.template.spec.containers.env.value. Remedy: ForInvalidManifest. [install-refused]'
