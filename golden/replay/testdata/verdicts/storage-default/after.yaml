audit warnings:
- 'v2: The storage version was v1 and is now v2, so each object moves with its next write, and the API server refuses a rollback to the earlier CRD, which lacks that version. Remedy: ForStorageMoveToNewVersion(v2). [storage-moved]'
- 'v2: spec.audit: The new storage version has the default true and v1 has none, so an object gains it with its next write, unless conversion sets the field. Remedy: ForChangedDefault. [default-changed]'
replay warnings:
- 'CustomResourceDefinition widgets.example.com: install (rollback): status.storedVersions: The API server refuses the CRD of release 1, which lacks the stored version v2. Remedy: ForDroppedStoredVersion(v2). [stored-version]'
- 'no-op update (after): spec.audit: The schema default is now true at v2, which is the storage version, so the object changes with its next write. Remedy: ForDefaultedValue. [defaulted]'
