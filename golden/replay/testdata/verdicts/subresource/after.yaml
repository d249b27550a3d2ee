audit warnings:
- 'v1: status: The status subresource is gone, so writes to it get a 404, and a replace from a manifest wipes the status. Remedy: ForChangedSubresource. [subresource-changed]'
replay findings:
- 'replace (after): status: The stored value {"phase":"a"} is lost at v1, because the manifest omits it and nothing puts it back. Remedy: ForRemovedStatusSubresource. [lost]'
