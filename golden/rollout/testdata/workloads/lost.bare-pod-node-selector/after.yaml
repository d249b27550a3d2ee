finding:
- 'App demo/shop: recreate children (after): spec.nodeSelector.disk: Pod demo/head lacks the field when it is made again. Remedy: ForKeyNotSet. [lost]'
