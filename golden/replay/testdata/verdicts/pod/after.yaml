replay findings:
- 'Pod default/p: no-op update (after): Fails at v1 on webhook "gone.example.com": failed to call webhook: the server could not find the requested resource. Also on: label edit, delete with finalizer, create. Remedy: ForFailedCall. [call-failed]'
