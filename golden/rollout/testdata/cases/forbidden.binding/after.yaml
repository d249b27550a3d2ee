findings:
- 'ServiceAccount system/operator: reconcile (after): The write of RoleBinding default/web is refused, since it grants what the operator may not do itself: * *.*; * the URL *. Remedy: ForEscalation(ServiceAccount system/operator, {apiGroups: ["*"], resources: ["*"], verbs: ["*"]}, {nonResourceURLs: ["*"], verbs: ["*"]}). [forbidden]'
