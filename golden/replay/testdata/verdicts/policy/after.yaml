audit unjudged:
- 'The ValidatingAdmissionPolicy example.com is new or changed, and only stored objects can show what it does to them. Remedy: ForUntriedRule. [unchecked]'
replay findings:
- 'label edit (after): metadata: Refused at v1 by ValidatingAdmissionPolicy example.com: failed expression: object.metadata.?annotations == oldObject.metadata.?annotations, when metadata.annotations[replay.kubeskew.github.io/marker] is set to "edited". Remedy: ForRefusedEdit. [refused]'
