audit findings:
- 'spec.validation.openAPIV3Schema.properties.spec.properties.parts.items.properties.name.default: The API server refuses the CRD: Required value: this property is in x-kubernetes-list-map-keys, so it must have a default or be a required property. Remedy: ForInvalidCRD. [crd-refused]'
replay findings:
- 'CustomResourceDefinition widgets.example.com: install (after): spec.validation.openAPIV3Schema.properties.spec.properties.parts.items.properties.name.default: The API server refuses the CRD of release 2: Required value: this property is in x-kubernetes-list-map-keys, so it must have a default or be a required property. Remedy: ForChangedNames. [crd-refused]'
replay unjudged:
- 'install (after): The new CRD is refused, so no request was tried under it. Remedy: ForRefusedInstall. [unchecked]'
