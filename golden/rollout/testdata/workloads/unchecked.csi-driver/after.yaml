unjudged:
- 'App demo/shop: reconcile (after): A CSIDriver is updated, and Kubernetes'' rules for that kind are not modelled. Remedy: ForKindWithoutRules. [unchecked]'
warning:
- 'App demo/shop: reconcile (after): spec.attachRequired: CSIDriver demo goes from true to false. Remedy: ForChange. [changed]'
