warning:
- 'CustomResourceDefinition widgets.acme.example.com: The new release lacks this CRD. Helm leaves it, but no controller may look after its objects. Remedy: ForDroppedCRD. [crd-dropped]'
