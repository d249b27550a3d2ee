# A v1 webhook also catches v2 writes, and a field that is new in v2 does not
# survive the trip. No old object can have that field.
objects:
- spec: {}
