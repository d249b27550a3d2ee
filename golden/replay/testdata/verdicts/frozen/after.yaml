replay findings:
- 'spec edit (after): spec.size: Refused at v1 by webhook "deny-resize.example.com": spec.size: is immutable, when spec.size is set to 2. Remedy: ForRefusedEdit. [refused]'
