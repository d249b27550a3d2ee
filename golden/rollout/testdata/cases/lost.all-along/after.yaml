findings:
- 'App default/web: recreate children (after): spec.template.metadata.annotations[example.com/mount]: The pod template has the value "true", and the key reaches none of the parent''s workloads. Remedy: ForKeyNotPassedOn. [lost]'
