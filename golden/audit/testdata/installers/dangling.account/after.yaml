finding:
- 'Deployment acme/manager: spec.template.spec.serviceAccountName: After the upgrade it refers to ServiceAccount acme/operator, which the release does not ship. Remedy: ForMissingObject. [dangling]'
