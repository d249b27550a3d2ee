finding:
- 'App demo/shop: reconcile (after): data.password: Secret demo/login goes from <hidden> to <hidden>, so whoever has the old value is locked out. Remedy: ForChangedSecret. [disrupted]'
