finding:
- 'App demo/shop: reconcile (after): spec.template.spec.containers[0].ports[0].name: The patch of StatefulSet demo/web is refused: Invalid value: "prometheus-metrics": must be no more than 15 characters. Also on: recreate children. Remedy: ForRefusedWrite. [refused]'
