audit unjudged:
- 'The ValidatingAdmissionPolicy example.com is new or changed, and only stored objects can show what it does to them. Remedy: replay stored objects against it, with skew upgrade. [unchecked]'
replay findings:
- 'label edit (after): metadata: Refused at v1 by ValidatingAdmissionPolicy example.com: failed expression: object.metadata.?annotations == oldObject.metadata.?annotations, when metadata.annotations[replay.kubeskew.github.io/marker] is set to "edited". Remedy: go on allowing the edit, or make the restriction in a new API version. [refused]'
