warnings:
- 'the operator: reconcile (after): A request was not answered: replay: the subresource pods/log is not modelled: only status, scale, and a Pod''s binding and eviction are served. Also on: recreate children. Remedy: ForUnmodelledRequest. [unchecked]'
