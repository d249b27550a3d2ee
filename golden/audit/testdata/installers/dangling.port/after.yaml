finding:
- 'ValidatingWebhookConfiguration acme-validator: webhooks[0].clientConfig.service: After the upgrade it calls port 443 of Service acme/webhooks, which has no such port. Remedy: ForMissingObject. [dangling]'
