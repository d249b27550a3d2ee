audit warnings:
- 'v1: spec.size: The scale subresource now reads .spec.replicas in place of this field, so autoscalers see other values for stored objects. Remedy: ForChangedSubresource. [subresource-changed]'
replay findings:
- 'scale (after): Refused at v1 by the CRD: the spec replicas field ".spec.replicas" does not exist. Remedy: ForRefusedValue. [refused]'
