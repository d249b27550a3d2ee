findings: []
skipped:
- ValidatingAdmissionPolicy guard
warnings: []
