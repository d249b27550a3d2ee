finding:
- 'App demo/shop: reconcile (after): spec.image: App demo/shop loses the value "example.com/shop:1", which the operator erases. Remedy: ForErasedValue. [lost]'
