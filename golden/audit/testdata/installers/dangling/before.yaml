# The webhook's Service is renamed, and the webhook is not told.
to: [{file: service, replace: ["name: webhooks", "name: webhook-service"]}]
