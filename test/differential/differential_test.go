package differential_test

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"net/http"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	gocmp "github.com/google/go-cmp/cmp"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/client-go/discovery"
	"k8s.io/client-go/rest"

	"github.com/kubeskew/skew/golden/replay"
)

func TestReplayAgreesWithAPIServer(t *testing.T) {
	server := startAPIServer(t)
	scenarios := map[string][]step{}
	for _, part := range []map[string][]step{
		writeScenarios(), admissionScenarios(), conversionScenarios(),
		watchScenarios(), policyScenarios(), builtinScenarios(), workloadScenarios(), randomScenarios(t),
	} {
		maps.Copy(scenarios, part)
	}
	// The scenarios mostly wait for the server, so they all run at once, whatever
	// -parallel says.
	var steps, disagreements atomic.Int64
	var wg sync.WaitGroup
	for name, scenario := range scenarios {
		wg.Add(1)
		go func() {
			defer wg.Done()
			t.Run(name, func(t *testing.T) { run(t, server, name+".skew.test", scenario, &steps, &disagreements) })
		}()
	}
	wg.Wait()
	t.Logf("kube-apiserver 1.%d: %d steps, %d disagreements", server.minor, steps.Load(), disagreements.Load())
}

func run(t *testing.T, server *apiServer, group string, scenario []step, steps, disagreements *atomic.Int64) {
	actual := &side{t: t, server: server, group: group, cluster: &realCluster{apiServer: server, t: t, group: group}}
	replayed := &side{t: t, server: server, group: group}
	codes := map[int]int{}
	defer func() { t.Logf("steps by status code: %v", codes) }()
	for i, s := range scenario {
		if s.since > server.minor {
			continue
		}
		if s.cached {
			actual.awaitEffect(s)
		}
		want, got := actual.do(s), replayed.do(s)
		text := toJSON(want)
		// Wording changes between releases. Codes, reasons and fields do not.
		// The messages and the advice of built-in kinds are in no importable module.
		inOwnWords := s.kind != nil && !s.worded
		if inOwnWords {
			want.Warnings, got.Warnings = nil, nil
		}
		if s.loose || inOwnWords || replayed.minor != server.minor {
			want.dropWording()
			got.dropWording()
		}
		steps.Add(1)
		codes[want.Code]++
		if diff := gocmp.Diff(want, got); diff != "" {
			disagreements.Add(1)
			t.Errorf("step %d, %s\n(-kube-apiserver +replay):\n%.4000s", i, s, diff)
		}
		if s.code != 0 && want.Code != s.code {
			t.Errorf("step %d, %s\nkube-apiserver answers %d, not %d: %.1500s", i, s, want.Code, s.code, text)
			continue
		}
		for _, part := range s.has {
			if !strings.Contains(text, part) {
				t.Errorf("step %d, %s\nthe outcome lacks %s: %.1500s", i, s, part, text)
			}
		}
		for _, part := range s.lacks {
			if strings.Contains(toJSON(want.Body["spec"])+toJSON(want.Body["status"])+toJSON(want.Metadata)+toJSON(want.Called), part) {
				t.Errorf("step %d, %s\nthe outcome has %s: %.1500s", i, s, part, text)
			}
		}
	}
}

// cluster is what replay.Cluster and the real server have in common.
type cluster interface {
	Install(replay.Release) error
	TrimStoredVersions(crd string) error
	Config() *rest.Config
}

// side runs steps on one cluster.
type side struct {
	t       *testing.T
	server  *apiServer
	group   string
	cluster cluster
	client  *http.Client
	minor   int
	puppet  puppet
	last    map[string]identity // by name
	listed  string              // the resourceVersion of the last list
	token   string              // and its continue token
	watch   *json.Decoder       // the open watch
}

type identity struct{ uid, resourceVersion string }

// outcome is all that is compared after a step.
type outcome struct {
	Code     int
	Wrote    bool // the object has a new resourceVersion
	Called   string
	Warnings []string
	Metadata map[string]any // without managedFields
	Body     map[string]any
	Calls    []map[string]any
}

func (c *side) do(s step) outcome {
	switch {
	case s.release != nil:
		return c.install(*s.release)
	case s.trim:
		must(c.t, c.cluster.TrimStoredVersions("things."+c.group))
		return outcome{Code: http.StatusOK}
	case s.broken != nil:
		c.puppet.mu.Lock()
		defer c.puppet.mu.Unlock()
		c.puppet.broken = *s.broken
		return outcome{Code: http.StatusOK}
	case s.events > 0:
		return c.readEvents(s.events)
	case s.edit != "":
		read := get(s.version, s.name).in(s.namespace)
		read.kind = s.kind
		if s.subresource == "scale" {
			read = read.at("scale")
		}
		if current := c.send(read); current.Code == http.StatusOK {
			s.body = toJSON(merge(current.Body, s.edit))
		} else {
			s = read
		}
	}
	o := c.send(s)
	if meta, _ := o.Body["metadata"].(map[string]any); meta["uid"] != nil && !strings.Contains(s.query, "dryRun") {
		name, now := meta["name"].(string), identity{meta["uid"].(string), meta["resourceVersion"].(string)}
		o.Wrote, c.last[name] = now != c.last[name], now
	}
	o.Calls = c.puppet.take()
	for _, call := range o.Calls {
		o.Called += fmt.Sprintf("%s@%s ", path.Base(call["webhook"].(string)), call["kind"].(map[string]any)["version"])
		steady(call)
	}
	if meta, _ := o.Body["metadata"].(map[string]any); meta["uid"] == nil && meta["resourceVersion"] != nil {
		c.listed, c.token = meta["resourceVersion"].(string), fmt.Sprint(meta["continue"])
	}
	steady(o.Body)
	if meta, ok := o.Body["metadata"].(map[string]any); ok {
		o.Metadata = maps.Clone(meta)
		delete(o.Metadata, "managedFields")
	}
	return o
}

// awaitEffect repeats a step as a dry run until the real server answers as it should.
func (c *side) awaitEffect(s step) {
	c.cluster.(*realCluster).await(s.String(), func(context.Context) bool {
		o := c.do(s.with("dryRun=All"))
		return o.Code == s.code && !slices.ContainsFunc(s.has, func(part string) bool { return !strings.Contains(toJSON(o), part) })
	})
}

func (c *side) install(r release) outcome {
	next := replay.Release{Manifests: r.manifests(c.server, c.group), Webhooks: &c.puppet}
	var err error
	if c.cluster != nil {
		err = c.cluster.Install(next)
	} else {
		c.cluster, err = replay.NewCluster(next)
		must(c.t, err)
	}
	if c.client == nil {
		c.client, _ = rest.HTTPClientFor(c.cluster.Config())
		c.last = map[string]identity{}
		info, err := discovery.NewDiscoveryClientForConfigOrDie(c.cluster.Config()).ServerVersion()
		must(c.t, err)
		c.minor, _ = strconv.Atoi(info.Minor)
	}
	var status *apierrors.StatusError
	if !errors.As(err, &status) {
		must(c.t, err)
		return outcome{Code: http.StatusOK}
	}
	var causes []string
	for _, cause := range status.ErrStatus.Details.Causes {
		causes = append(causes, cause.Field+" "+string(cause.Type))
	}
	slices.Sort(causes)
	return outcome{Code: int(status.ErrStatus.Code), Body: map[string]any{"reason": status.ErrStatus.Reason, "causes": slices.Compact(causes)}}
}

var (
	generated = regexp.MustCompile(`\bgen-[a-z0-9]{5}\b`)
	chance    = regexp.MustCompile(`[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}|\d{4}-\d\d-\d\dT[\d:]{8}Z|(?i:resourceVersion)\W+(in \w+ )?\W*\d+|Key: \S+|\b10\.\d+\.\d+\.\d+`)
)

// steady replaces what chance and the clock decide, and orders what they order.
func steady(value any) any {
	switch value := value.(type) {
	case string:
		return chance.ReplaceAllString(generated.ReplaceAllString(value, "gen-*"), "*")
	case []any:
		for i := range value {
			value[i] = steady(value[i])
		}
	case map[string]any:
		if value["creationTimestamp"] == nil {
			delete(value, "creationTimestamp") // Before 1.34, an unset one is sent as null.
		}
		for key := range value {
			value[key] = steady(value[key])
			if key == "nodePort" {
				value[key] = "*"
			}
			if text, ok := value[key].(string); ok && text != "" && (key == "resourceVersion" || key == "continue") {
				value[key] = "*"
			}
			if items, ok := value[key].([]any); ok && (key == "managedFields" || key == "causes") {
				slices.SortFunc(items, func(a, b any) int { return cmp.Compare(toJSON(a), toJSON(b)) })
			}
		}
		if details, _ := value["details"].(map[string]any); details["causes"] != nil {
			delete(value, "message") // It repeats the causes, in no fixed order.
		}
	}
	return value
}

func (o *outcome) dropWording() {
	if o.Body["kind"] != "Status" {
		return
	}
	delete(o.Body, "message")
	if details, _ := o.Body["details"].(map[string]any); details["causes"] != nil {
		var causes []string
		for _, c := range details["causes"].([]any) {
			causes = append(causes, fmt.Sprint(c.(map[string]any)["field"], " ", c.(map[string]any)["reason"]))
		}
		slices.Sort(causes)
		details["causes"] = slices.Compact(causes) // The real server checks some metadata twice.
	}
}
