package audit

import "github.com/kubeskew/skew/internal/check"

// Report is the result of a check, and the same type in every package. The audit's lists are
// ordered by CRD. But for files and lines, they do not depend on how the manifests are spelled, split or ordered.
type Report = check.Report

// Finding is one field or version at risk. It is the same type in every package.
type Finding = check.Finding
