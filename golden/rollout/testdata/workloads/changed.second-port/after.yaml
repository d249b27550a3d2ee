warning:
- 'App demo/shop: reconcile (after): spec.ports[0]: Service demo/web lacks the field, and gets the value {"name":"metrics","port":9090,"protocol":"TCP","targetPort":9090}. Remedy: ForChange. [changed]'
