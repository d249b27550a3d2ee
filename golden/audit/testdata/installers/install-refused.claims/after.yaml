finding:
- 'StatefulSet acme/cache: spec: The API server refuses the update: Forbidden: updates to statefulset spec are forbidden for spec.volumeClaimTemplates. Remedy: ForImmutableManifest. [install-refused]'
