finding:
- 'ValidatingWebhookConfiguration acme-validator: webhooks[0].clientConfig.service: After the upgrade it refers to Service acme/webhooks, which the release does not ship. Remedy: ForMissingObject. [dangling]'
