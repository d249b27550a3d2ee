audit unjudged:
- 'The ValidatingAdmissionPolicy example.com is new or changed, and only stored objects can show what it does to them. Remedy: replay stored objects against it, with skew upgrade. [unchecked]'
replay findings:
- 'scale (after): Refused at v1 by ValidatingAdmissionPolicy example.com: failed expression: object.kind != ''Scale''. Remedy: on an update, refuse only what differs from oldObject. [refused]'
