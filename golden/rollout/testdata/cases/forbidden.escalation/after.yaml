findings:
- 'ServiceAccount system/operator: reconcile (after): The write of Role default/web is refused, since it grants what the operator may not do itself: get secrets. Remedy: ForEscalation(ServiceAccount system/operator, {apiGroups: [""], resources: [secrets], verbs: [get]}). [forbidden]'
