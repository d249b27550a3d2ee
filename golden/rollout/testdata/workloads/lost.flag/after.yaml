finding:
- 'App demo/shop: recreate children (after): spec.template.spec.containers[0].args[0]: Deployment demo/web lacks the item "--tls" when it is made again. Remedy: ForKeyNotSet. [lost]'
