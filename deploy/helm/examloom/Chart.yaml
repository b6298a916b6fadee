apiVersion: v2
name: examloom
description: The nine Examloom agents, for an existing NATS JetStream cluster.
type: application
version: 0.1.0
appVersion: "0.1.0"
