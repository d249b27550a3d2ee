warning:
- 'Service acme/webhooks: It leaves the chart, so helm upgrade deletes it. Remedy: ForPrunedObject. [pruned]'
