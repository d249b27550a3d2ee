finding:
- 'App demo/shop: edit (after): spec.clusterIPs[0]: The patch of Service demo/web is refused: Invalid value: ["None"]: may not change once set. Remedy: ForRefusedWrite. [refused]'
- 'App demo/shop: recreate children (after): spec.clusterIP: Service demo/web gains or loses its address when it is made again. Remedy: ForChangedService. [disrupted]'
