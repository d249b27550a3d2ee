finding:
- 'App demo/shop: reconcile (after): Deployment demo/web is collected as garbage, since its new owner is gone or in another namespace. Remedy: ForLostOwner. [deleted]'
