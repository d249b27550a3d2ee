audit warnings:
- 'v2: Validating webhook "deny-legacy.example.com" of "deny-legacy" is registered for v1, and matchPolicy Equivalent has it judge v2 writes too, converted and by the rules of v1. Remedy: ForValidatorOfOtherVersion(v2). [webhook-detour]'
