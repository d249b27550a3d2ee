finding:
- 'Gadget acme/default: The cluster does not serve acme.example.com/v1 Gadget before the upgrade, so helm upgrade refuses to start. Remedy: ForObjectBeforeItsCRD. [install-refused]'
