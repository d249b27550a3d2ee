# Whatever the installer, a new cluster would lack the Service.
plain: true
to: [{file: service, replace: ["name: webhooks", "name: webhook-service"]}]
