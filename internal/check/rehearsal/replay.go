package rehearsal

import (
	"context"
	"crypto/tls"
	"errors"
	"io"
	"log"
	"net"
	"net/http"
	"net/http/httputil"
	"slices"

	"k8s.io/apimachinery/pkg/util/version"

	"github.com/kubeskew/skew/internal/check/controllers"
	"github.com/kubeskew/skew/internal/check/finding"
	"github.com/kubeskew/skew/internal/check/objects"
	"github.com/kubeskew/skew/internal/cluster/memory/custom"
	"github.com/kubeskew/skew/internal/cluster/memory/failure"
	"github.com/kubeskew/skew/internal/release"
	"github.com/kubeskew/skew/internal/release/manifest"
)

// This file sends the replay's requests through the real webhooks. The objects are kept in memory,
// so that the controllers do not see them change.

// parse leaves out the webhook configurations of other servers than the operator, which are not here.
func (r *performance) parse(s stage) (*release.Release, error) {
	whole, err := release.Parse(s.Name, s.Documents)
	if err == nil {
		err = whole.NeedCRD()
	}
	if err != nil {
		return nil, err
	}
	return release.Parse(s.Name, slices.DeleteFunc(slices.Clone(s.Documents), func(doc manifest.Document) bool {
		config := whole.Bundle.Get(release.ID{Kind: doc.Kind.GroupKind(), Name: doc.Name})
		isForeign := config != nil && config.Value.Get("webhooks").Len() > 0 &&
			!slices.ContainsFunc(config.References(), func(ref release.Reference) bool { return whole.Bundle.Get(ref.To) != nil })
		if isForeign {
			r.result.NotRun = append(r.result.NotRun, config.ID.String())
		}
		return isForeign
	}))
}

// replay returns that of a scene, from the old release to the one that is running.
func (r *performance) replay(scene controllers.Scene, running *release.Release) objects.Check {
	check := objects.Check{
		From: objects.Release{Release: r.from}, To: objects.Release{Release: running, Handler: r.webhooks()},
		Quoter: r.quote, KnowsOldFaults: true, AllowEmpty: true, Compiler: &custom.Compiler{Kubernetes: version.MajorMinor(1, r.Minor)},
	}
	for _, w := range scene.History {
		if kind := w.After.GroupVersionKind(); r.from.Defines(kind.Group) || r.from.Reads(kind) || running.Reads(kind) {
			doc, _ := manifest.NewDocument(w.After, r.sources[w.Ref]) // It was decoded from JSON.
			check.Objects = append(check.Objects, doc)
		}
	}
	return check
}

func (r *performance) replayNew(ctx context.Context, before controllers.Scene) error {
	replayed, err := r.replay(before, r.to).Run(ctx, func(o finding.Observation) { r.send(message{OfReplay: &o}) })
	if errors.Is(err, failure.ErrUnreachable) {
		r.observe(finding.Observation{
			ID: finding.CallFailed, Certainty: finding.Certain, Place: finding.Place{Object: "the operator", Phase: finding.PhaseAfter, Action: finding.ActionReconcile},
			Problem: "A webhook does not answer: " + r.logQuote.Message(err.Error()), Remedy: finding.ForMissingObject,
		})
		return nil
	} else if err != nil {
		return r.quote.Error(err)
	}
	r.result.Result = *replayed
	r.result.Skipped = nil // They are the old release's, which were tried while it ran.
	return nil
}

// webhooks returns a handler that passes each call on to the Pod behind its Service.
func (r *performance) webhooks() http.Handler {
	return &httputil.ReverseProxy{
		Rewrite: func(req *httputil.ProxyRequest) { req.Out.URL.Scheme, req.Out.URL.Host = "https", req.In.Host },
		// Only the operator's Pods can be reached. The real API server checks their certificates.
		Transport: &http.Transport{
			DialContext:     func(ctx context.Context, _, address string) (net.Conn, error) { return r.node.Dial(ctx, address) },
			TLSClientConfig: &tls.Config{InsecureSkipVerify: true},
		},
		ErrorLog: log.New(io.Discard, "", 0),
		ErrorHandler: func(w http.ResponseWriter, _ *http.Request, err error) {
			http.Error(w, err.Error(), http.StatusBadGateway)
		},
	}
}
