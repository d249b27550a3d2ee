audit warnings:
- 'v1: status: The status subresource is new, so a client that writes status with the rest of the object is ignored without an error. Remedy: ForNewStatusSubresource. [subresource-changed]'
