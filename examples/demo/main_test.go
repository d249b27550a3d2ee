package main

import (
	"context"
	"log"
	"os"
)

func Example() {
	if err := demo(context.Background(), os.Stdout); err != nil {
		log.Fatal(err)
	}
	// Output:
	// 1. A new default meets an immutable field
	//    An old JobSet, after the webhook began to default publishNotReadyAddresses.
	//    without skew  add a label: refused: spec.network: Value is immutable
	//                  change the network: refused: spec.network: Value is immutable
	//                  remove the finalizer: refused: spec.network: Value is immutable
	//                  the deleted JobSet is still there
	//    with skew     add a label: ok
	//                  change the network: refused: spec.network: Value is immutable
	//                  remove the finalizer: ok
	//                  the deleted JobSet is gone
	//
	// 2. Pod-template metadata is lost
	//    A JobSet's pods, once the controller has added its own keys.
	//    without skew  gke-gcsfuse/volumes is lost
	//                  example.com/cost-center is lost
	//                  jobset.sigs.k8s.io/jobset-name = train
	//    with skew     gke-gcsfuse/volumes = true
	//                  example.com/cost-center = research
	//                  jobset.sigs.k8s.io/jobset-name = train
	//
	// 3. The same loss, before the release
	//    JobSet's real controller with that mistake put in, against the last release's fixture.
	//    without skew  no request is refused and no reconcile fails, so nothing warns of it
	//    with skew     rollout.Check fails: spec.template.metadata.annotations[gke-gcsfuse/volumes] is lost
	//
	// 4. An old API version sits in the write path
	//    A Widget created as v4, with a webhook that is registered for v1alpha1.
	//    without skew  spec.config is lost
	//                  spec.network.timeoutSeconds is lost
	//    with skew     spec.config = cache: on
	//                  spec.network.timeoutSeconds = 30
	//
	// 5. An empty version sorts below 3.0.0
	//    A Spark application with a pod template and no sparkVersion.
	//    without skew  submit: refused: a pod template needs Spark 3.0.0 or later, and this version is older
	//    with skew     the server alone: refused: spec.sparkVersion: Required value: a pod template needs version 3.0.0 or later: version is not declared
	//                  the client declares 3.0.0, submit: ok
}
