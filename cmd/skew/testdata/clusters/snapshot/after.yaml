status: 0
stderr: ""
stdout: |
  CustomResourceDefinition widgets.example.com
  ValidatingWebhookConfiguration widgets
  Widget a/red
  Widget b/plain
