finding:
- 'CustomResourceDefinition widgets.acme.example.com: It leaves the chart, so helm upgrade deletes the CRD with all its objects. Remedy: ForCRDThatHelmDeletes. [crd-dropped]'
