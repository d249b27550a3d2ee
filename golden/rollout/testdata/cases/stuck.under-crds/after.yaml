findings:
- 'the operator: reconcile (old CRD, new controllers): The manager does not start: no matches for kind "Gadget" in version "example.com/v1". Helm does not upgrade the CRDs under crds/, so that is where helm upgrade ends. Remedy: ForOldCRDs. [stuck]'
warnings:
- 'CustomResourceDefinition gadgets.example.com: The CRD is new, and is under crds/, so helm upgrade does not install it. Remedy: ForCRDUnderCRDs. [crd-not-upgraded]'
