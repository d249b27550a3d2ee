finding:
- 'App demo/shop: reconcile (after): spec.persistentVolumeClaimRetentionPolicy.whenDeleted: StatefulSet demo/web goes from "Retain" to "Delete", so its claims would now be deleted. Remedy: ForDoomedClaims. [disrupted]'
