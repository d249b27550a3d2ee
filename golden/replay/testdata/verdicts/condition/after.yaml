audit warnings:
- 'v1: status.conditions[*].reason: The rule is tighter: the pattern is now `^[A-Za-z]+$`. An object with such a value cannot be restored, and is refused an edit of the atomic list that holds it, if any. Remedy: ForTighterConstraint. [constraint-tightened]'
replay warnings:
- 'status write (after): status.conditions[0].reason: Refused at v1 by the CRD: conditions[0].reason in body should match ''^[A-Za-z]+$''. The stored status is accepted only while a write leaves this part of it alone. Also on: status edit. Remedy: ForRefusedValue. [invalid]'
