audit findings:
- 'spec.scope: The API server refuses the CRD: field is immutable. Remedy: ForChangedNames. [crd-refused]'
replay findings:
- 'CustomResourceDefinition widgets.example.com: install (after): spec.scope: The API server refuses the CRD of release 2: field is immutable. Remedy: ForChangedNames. [crd-refused]'
replay unjudged:
- 'install (after): The new CRD is refused, so no request was tried under it. Remedy: ForRefusedInstall. [unchecked]'
