finding:
- 'App demo/shop: reconcile (after): data[web.conf]: ConfigMap demo/settings loses the value "workers 4", which a running Pod reads. Remedy: ForRemovedKey. [disrupted]'
warning:
- 'App demo/shop: reconcile (after): data[server.conf]: ConfigMap demo/settings lacks the field, and gets the value "workers 4". Remedy: ForChange. [changed]'
