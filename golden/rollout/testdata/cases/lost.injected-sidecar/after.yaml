findings:
- 'App default/web: reconcile (after): spec.containers[0]: The next Pod of Deployment default/web lacks the item "proxy", which the earlier release''s admission control added. Remedy: ForLostInjection. [lost]'
