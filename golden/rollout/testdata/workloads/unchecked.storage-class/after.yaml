unjudged:
- 'App demo/shop: reconcile (after): A StorageClass is updated, and Kubernetes'' rules for that kind are not modelled. Remedy: ForKindWithoutRules. [unchecked]'
warning:
- 'App demo/shop: reconcile (after): provisioner: StorageClass demo goes from "example.com/disk" to "example.com/ssd". Remedy: ForChange. [changed]'
