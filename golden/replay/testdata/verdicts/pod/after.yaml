replay findings:
- 'Pod default/p: no-op update (after): Fails at v1 on webhook "gone.example.com": failed to call webhook: the server could not find the requested resource. Also on: label edit, delete with finalizer, create. Remedy: serve the path that the webhook''s configuration names and handle stored objects there, or remove the webhook from the manifests. [call-failed]'
