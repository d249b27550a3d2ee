finding:
- 'App demo/shop: reconcile (after): status.conditions.Ready: App demo/shop ends unhealthy: Ready is False. Remedy: ForUnhealthyParent. [unhealthy]'
