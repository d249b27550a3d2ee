warning:
- 'ValidatingWebhookConfiguration acme-validator: The new release lacks it. Unless the installer prunes, it goes on acting beside the new release. Remedy: ForLeftOver. [pruned]'
