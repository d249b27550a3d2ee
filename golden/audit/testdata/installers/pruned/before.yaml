# A Service that is renamed everywhere does no harm.
to: [{file: service, replace: ["name: webhooks", "name: webhook-service"]}, {file: webhook, replace: ["name: webhooks", "name: webhook-service"]}]
