audit warnings:
- 'v1: spec.mode: The default "fast" is gone, so a replace from a manifest that omits the field drops it. Remedy: ForChangedDefault. [default-changed]'
replay findings:
- 'replace (after): spec.mode: The stored value "fast" is lost at v1, because the manifest omits it and nothing puts it back. Remedy: ForLostSchemaDefault. [lost]'
