unjudged:
- 'App demo/shop: reconcile (after): A PriorityClass is updated, and Kubernetes'' rules for that kind are not modelled. Remedy: ForKindWithoutRules. [unchecked]'
warning:
- 'App demo/shop: reconcile (after): value: PriorityClass demo goes from 10 to 20. Remedy: ForChange. [changed]'
