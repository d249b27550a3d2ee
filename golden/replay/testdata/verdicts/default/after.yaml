audit warnings:
- 'v1: spec.mode: The field gains the default "fast", so every reader sees stored objects change, though nobody wrote to them. Remedy: ForChangedDefault. [default-changed]'
replay warnings:
- 'get (after): spec.mode: The schema default is now "fast" at v1, so every reader sees the object change, though nobody wrote to it. Remedy: ForDefaultedValue. [defaulted]'
