finding:
- 'Widget acme/default: size: The API server refuses it, since the value does not fit the CRD''s schema. Remedy: ForInvalidManifest. [install-refused]'
