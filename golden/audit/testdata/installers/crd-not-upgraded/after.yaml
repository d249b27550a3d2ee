warning:
- 'CustomResourceDefinition widgets.acme.example.com: The CRD has changed, and is under crds/, so helm upgrade leaves the old one. Remedy: ForCRDUnderCRDs. [crd-not-upgraded]'
