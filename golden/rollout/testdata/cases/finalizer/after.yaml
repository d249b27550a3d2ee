findings:
- 'App default/web: delete parents (after): metadata.finalizers: Nothing removes "example.com/cleanup" from App default/web, so it can never be deleted. Remedy: ForStrandedFinalizer. [finalizer]'
