status: 0
stderr: |
  skew: wrote these whole, with any credentials in them, so read the file before you share it: ConfigMap (1), ControllerRevision (1), ValidatingWebhookConfiguration (1), Widget (2)
  skew: wrote 1 Secret with made-up values and no annotations
stdout: |
  CustomResourceDefinition widgets.example.com
  ValidatingWebhookConfiguration widgets
  Server
  Widget a/red
  Widget b/plain
  ConfigMap a/child
  Secret a/grandchild
  ControllerRevision b/revision
