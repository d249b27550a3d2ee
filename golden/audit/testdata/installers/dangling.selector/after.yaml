finding:
- 'ValidatingWebhookConfiguration acme-validator: webhooks[0].clientConfig.service: After the upgrade it calls Service acme/webhooks, whose selector and target port fit no workload of the release. Remedy: ForMissingObject. [dangling]'
