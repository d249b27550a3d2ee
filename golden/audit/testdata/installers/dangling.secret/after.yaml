finding:
- 'Deployment acme/manager: spec.template.spec.volumes[0].secret: After the upgrade it refers to Secret acme/certificates, which the release does not ship. Remedy: ForMissingObject. [dangling]'
