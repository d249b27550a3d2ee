audit warnings:
- 'v1: status: The default was {"phase":"Unknown"} and is now {"phase":"Pending"}, so a replace from a manifest that omits the field changes it. Remedy: ForChangedDefault. [default-changed]'
replay warnings:
- 'get (after): status.phase: The schema default is now "Pending" in place of "Unknown" at v1, so every reader sees the object change, though nobody wrote to it. Remedy: ForDefaultedValue. [defaulted]'
