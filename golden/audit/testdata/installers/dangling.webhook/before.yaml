# The webhook is told of a Service that is not renamed.
to: [{file: webhook, replace: ["name: webhooks", "name: webhook-service"]}]
