# An access review is answered.
to: [asks-for-access]
