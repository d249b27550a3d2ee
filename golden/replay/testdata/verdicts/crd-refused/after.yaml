audit findings:
- 'spec.scope: The API server refuses the CRD: field is immutable. Remedy: correct the CRD; its scope, kind and plural can never change. [crd-refused]'
replay findings:
- 'CustomResourceDefinition widgets.example.com: install (after): spec.scope: The API server refuses the CRD of release 2: field is immutable. Remedy: correct the CRD; its scope, kind and plural can never change. [crd-refused]'
replay unjudged:
- 'install (after): The new CRD is refused, so no request was tried under it. Remedy: clear the refusal, and check again. [unchecked]'
