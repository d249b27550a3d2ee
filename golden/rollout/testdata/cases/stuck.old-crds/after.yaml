warnings:
- 'the operator: reconcile (old CRD, new controllers): The manager does not start: no matches for kind "Gadget" in version "example.com/v1". Remedy: ForOldCRDs. [stuck]'
