status: 0
stderr: |
  skew: left out Secrets and what they own, since you are not allowed to list them: controllers that are checked on this fixture find theirs missing
  skew: wrote these whole, with any credentials in them, so read the file before you share it: ConfigMap (1), ValidatingWebhookConfiguration (1), Widget (1)
stdout: |
  CustomResourceDefinition widgets.example.com
  ValidatingWebhookConfiguration widgets
  Server
  Widget a/red
  ConfigMap a/child
