findings:
- 'App default/web: reconcile (after): The controller "app" cannot finish here: replay: the subresource pods/log is not modelled: only status, scale, and a Pod''s binding and eviction are served. Also on: edit, recreate children. Remedy: ForUnmodelledRequest. [stuck]'
