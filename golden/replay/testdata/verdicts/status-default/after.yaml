audit warnings:
- 'v1: status: The default was {"phase":"Unknown"} and is now {"phase":"Pending"}, so a replace from a manifest that omits the field changes it. Remedy: keep the schema''s defaults as they were, and apply the new one where the field is read, or on create with defaulting.Register. [default-changed]'
replay warnings:
- 'get (after): status.phase: The schema default is now "Pending" in place of "Unknown" at v1, so every reader sees the object change, though nobody wrote to it. Remedy: keep the schema''s defaults as they were, and apply the new one where the field is read, or on create with defaulting.Register; if every controller takes it to mean what it had before, ignore this. [defaulted]'
