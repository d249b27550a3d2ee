finding:
- 'App demo/shop: reconcile (after): spec.ports[0]: Service demo/web loses the port 80. Remedy: ForChangedService. [disrupted]'
