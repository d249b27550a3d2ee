finding:
- 'App demo/shop: reconcile (after): spec.template.spec.containers[0].volumeMounts[0].name: The patch of StatefulSet demo/web is refused: Not found: "data". Also on: recreate children. Remedy: ForRefusedWrite. [refused]'
