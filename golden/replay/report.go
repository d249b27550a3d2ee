package replay

import "github.com/kubeskew/skew/internal/check"

// Report is the result of a check, and the same type in every package.
type Report = check.Report

// Finding is one cause of trouble. It is the same type in every package, and the command's JSON.
type Finding = check.Finding
