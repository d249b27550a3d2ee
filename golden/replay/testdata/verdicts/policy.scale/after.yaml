audit unjudged:
- 'The ValidatingAdmissionPolicy example.com is new or changed, and only stored objects can show what it does to them. Remedy: ForUntriedRule. [unchecked]'
replay findings:
- 'scale (after): Refused at v1 by ValidatingAdmissionPolicy example.com: failed expression: object.kind != ''Scale''. Remedy: ForRefusingPolicy. [refused]'
