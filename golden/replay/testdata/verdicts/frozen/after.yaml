replay findings:
- 'spec edit (after): spec.size: Refused at v1 by webhook "deny-resize.example.com": spec.size: is immutable, when spec.size is set to 2. Remedy: go on allowing the edit, or make the restriction in a new API version. [refused]'
