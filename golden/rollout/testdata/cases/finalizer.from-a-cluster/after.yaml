findings:
- 'App default/web: delete parents (after): metadata.finalizers: Nothing removes "example.com/cleanup" from App default/web, so it can never be deleted. Remedy: remove that finalizer, for as long as a stored object may have it. [finalizer]'
