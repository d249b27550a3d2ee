replay unjudged:
- 'spec edit (after): spec: A rule with oldSelf is new or changed at v1, and none of the edits that were made up breaks it. Remedy: ForUntriedTransitionRule. [unchecked]'
