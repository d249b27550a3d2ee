audit warnings:
- 'v0: The new CRD lacks v0. It was no longer served, but a cluster that once stored objects in it refuses the CRD until it has left status.storedVersions. Remedy: ForDroppedStoredVersion(v0). [stored-version]'
