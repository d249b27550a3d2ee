warning:
- 'CustomResourceDefinition gadgets.acme.example.com: The CRD is new, and is under crds/, so helm upgrade does not install it. Remedy: ForCRDUnderCRDs. [crd-not-upgraded]'
