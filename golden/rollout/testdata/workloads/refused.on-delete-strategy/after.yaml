finding:
- 'App demo/shop: reconcile (after): spec.updateStrategy.rollingUpdate: The patch of StatefulSet demo/web is refused: Invalid value: must be unset if the type is OnDelete. Remedy: ForRefusedWrite. [refused]'
warning:
- 'App demo/shop: recreate children (after): spec.updateStrategy.type: StatefulSet demo/web goes from "RollingUpdate" to "OnDelete" when it is made again. Remedy: ForChange. [changed]'
