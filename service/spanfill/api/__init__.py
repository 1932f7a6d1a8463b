"""The HTTP service, in three layers.

HTTP:     backlog, protocol, gate, bodies, routes
queue:    queue, which orders the work of one worker process and refuses the excess
runtime:  runtime, which holds the models and swaps in new ones

`supervisor` starts the `worker` processes, each of which runs all three.
"""
