findings:
- 'App default/web: recreate children (after): spec.tolerations[2]: Pod default/web-head lacks the item "gpu" when it is made again. Remedy: ForKeyNotSet. [lost]'
