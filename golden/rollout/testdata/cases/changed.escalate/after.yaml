warnings:
- 'App default/web: reconcile (after): rules[1]: Role default/web lacks the field, and gets the value {"apiGroups":[""],"resources":["secrets"],"verbs":["get"]}. Remedy: ForChange. [changed]'
