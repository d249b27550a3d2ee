finding:
- 'App demo/shop: reconcile (after): metadata.ownerReferences: ConfigMap demo/settings loses the value [{"apiVersion":"example.com/v1","blockOwnerDeletion":true,"controller":true,"kind":"App","name":"shop","uid":"8e49cf07-ed9c-3556-cfa8-985fb5969052"}], so it would outlive its owner. Remedy: ForLostOwner. [disrupted]'
