finding:
- 'App demo/shop: recreate children (after): spec.selector: Service demo/web selects no Pod when it is made again: its selector goes from {"app":"web"} to {"app":"web","tier":"web"}. Remedy: ForChangedService. [disrupted]'
