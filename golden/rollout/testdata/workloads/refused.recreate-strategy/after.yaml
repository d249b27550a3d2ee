finding:
- 'App demo/shop: reconcile (after): spec.strategy.rollingUpdate: The patch of Deployment demo/web is refused: Forbidden: must be unset if the type is Recreate. Remedy: ForRefusedWrite. [refused]'
warning:
- 'App demo/shop: recreate children (after): spec.strategy.type: Deployment demo/web goes from "RollingUpdate" to "Recreate" when it is made again. Remedy: ForChange. [changed]'
