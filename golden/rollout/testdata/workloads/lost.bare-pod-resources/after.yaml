finding:
- 'App demo/shop: recreate children (after): spec.containers[0].resources.requests.memory: Pod demo/head lacks the field when it is made again. Remedy: ForKeyNotSet. [lost]'
