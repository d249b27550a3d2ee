findings:
- 'App default/web: recreate children (after): spec.template.metadata.annotations[example.com/mount]: Deployment default/web has the value "true", and lacks the key when it is made again. The running one changes too, so its pods restart. Remedy: ForKeyNotPassedOn. [lost]'
