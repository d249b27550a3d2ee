status: 0
stderr: |
  skew: wrote these whole, with any credentials in them, so read the file before you share it: ValidatingWebhookConfiguration (1), Widget (2)
stdout: |
  CustomResourceDefinition widgets.example.com
  ValidatingWebhookConfiguration widgets
  Server
  Widget a/red
  Widget b/plain
