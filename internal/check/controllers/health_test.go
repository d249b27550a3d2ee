package controllers

import "testing"

func TestSignsOf(t *testing.T) {
	for _, tc := range []struct{ status, want string }{
		{"conditions: [{type: Ready, status: 'True'}]", ""},
		{"conditions: [{type: Ready, status: Unknown, reason: Lost}]", "Ready is Unknown: Lost"},
		{"conditions: [{type: NotReady, status: 'False'}]", ""},
		{"conditions: [{type: Degraded, status: 'True', message: no quorum}]", "Degraded is True: no quorum"},
		{"conditions: [{type: Progressing, status: 'False'}]", ""},
		{"phase: Running", ""},
		{"phase: Failed, message: no image", "status.phase is Failed: no image"},
		{"app: {state: FAILED, errorMessage: it exists}", "status.app.state is FAILED: it exists"},
		{"runs: [{state: FAILED}]", ""},
	} {
		got := ""
		for _, s := range signsOf(parse(t, "status: {"+tc.status+"}")) {
			if s.isBad {
				got += s.String() + ": " + s.why
			}
		}
		if got != tc.want {
			t.Errorf("%s: got %q, want %q", tc.status, got, tc.want)
		}
	}
}
