warning:
- 'App demo/shop: reconcile (after): data.token: Secret demo/login lacks the field, and gets the value <hidden>. Remedy: ForChange. [changed]'
