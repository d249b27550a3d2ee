findings:
- 'App default/web: recreate children (after): spec.template.metadata.labels.team: Deployment default/web has the value "vision", and "platform" when it is made again. Remedy: ForKeyNotPassedOn. [lost]'
