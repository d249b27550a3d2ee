findings:
- 'App default/web: recreate children (after): Service default/web is not made again. Remedy: go on making it, under the same name; if that is meant to end, ignore this. [lost]'
