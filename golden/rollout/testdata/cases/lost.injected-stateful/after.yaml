findings:
- 'App default/web: reconcile (after): spec.containers[0].env[0]: The next Pod of StatefulSet default/web lacks the item "LEADER", which the earlier release''s admission control added. Remedy: ForLostInjection. [lost]'
