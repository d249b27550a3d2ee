finding:
- 'CustomResourceDefinition widgets.acme.example.com: It becomes a Helm hook, so helm upgrade deletes the CRD with all its objects. Remedy: ForCRDThatHelmDeletes. [crd-dropped]'
