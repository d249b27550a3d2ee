finding:
- 'App demo/shop: reconcile (after): spec.ports[0].targetPort: Service demo/web leads to a port that none of its Pods declares. Remedy: ForChangedService. [disrupted]'
