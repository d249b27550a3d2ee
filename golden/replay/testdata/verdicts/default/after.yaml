audit warnings:
- 'v1: spec.mode: The field gains the default "fast", so every reader sees stored objects change, though nobody wrote to them. Remedy: keep the schema''s defaults as they were, and apply the new one where the field is read, or on create with defaulting.Register. [default-changed]'
replay warnings:
- 'get (after): spec.mode: The schema default is now "fast" at v1, so every reader sees the object change, though nobody wrote to it. Remedy: keep the schema''s defaults as they were, and apply the new one where the field is read, or on create with defaulting.Register; if every controller takes it to mean what it had before, ignore this. [defaulted]'
