finding:
- 'PersistentVolumeClaim acme/data: It leaves the chart, so helm upgrade deletes it with all that it holds. Remedy: ForDeletedData. [pruned]'
