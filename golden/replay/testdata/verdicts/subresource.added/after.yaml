audit warnings:
- 'v1: status: The status subresource is new, so a client that writes status with the rest of the object is ignored without an error. Remedy: have every client write to /status, from the moment that the CRD is applied. [subresource-changed]'
