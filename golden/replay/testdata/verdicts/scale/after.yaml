audit warnings:
- 'v1: spec.size: The scale subresource now reads .spec.replicas in place of this field, so autoscalers see other values for stored objects. Remedy: keep the subresource as it was, and change it in a new API version. [subresource-changed]'
replay findings:
- 'scale (after): Refused at v1 by the CRD: the spec replicas field ".spec.replicas" does not exist. Remedy: go on accepting what the old release accepted, or change the objects and their manifests before the upgrade. [refused]'
