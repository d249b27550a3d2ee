audit warnings:
- 'v1: spec.mode: The default "fast" is gone, so a replace from a manifest that omits the field drops it. Remedy: keep the schema''s defaults as they were, and apply the new one where the field is read, or on create with defaulting.Register. [default-changed]'
replay findings:
- 'replace (after): spec.mode: The stored value "fast" is lost at v1, because the manifest omits it and nothing puts it back. Remedy: keep the schema default as it was, in every version. [lost]'
