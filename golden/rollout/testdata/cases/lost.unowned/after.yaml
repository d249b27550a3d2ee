findings:
- 'App default/web: recreate children (after): Service default/web is not made again. Remedy: ForChildNotMade. [lost]'
