finding:
- 'App demo/shop: reconcile (after): data.user: Secret demo/login loses the value <hidden>, which a running Pod reads. Remedy: ForRemovedKey. [disrupted]'
