finding:
- 'App demo/shop: reconcile (after): spec.selector: Service demo/web selects no Pod: its selector goes from {"app":"web"} to {"app":"web","tier":"web"}. Remedy: ForChangedService. [disrupted]'
