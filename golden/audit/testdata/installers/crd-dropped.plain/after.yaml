warning:
- 'CustomResourceDefinition widgets.acme.example.com: The new release lacks this CRD, and an installer that prunes deletes it with all its objects. Remedy: ForDroppedCRD. [crd-dropped]'
