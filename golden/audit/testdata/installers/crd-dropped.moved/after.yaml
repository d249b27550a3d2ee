finding:
- 'CustomResourceDefinition widgets.acme.example.com: It moves from the chart''s templates to crds/, so helm upgrade deletes the CRD with all its objects. Remedy: ForCRDThatHelmDeletes. [crd-dropped]'
