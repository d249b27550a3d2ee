warning:
- 'Deployment acme/manager: spec.strategy: A server-side apply, such as Helm 4''s, is refused if it leaves a default of rollingUpdate beside the type Recreate. Remedy: ForImmutableManifest. [install-refused]'
