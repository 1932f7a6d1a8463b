apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: spanfill
spec:
  scaleTargetRef:
    apiVersion: apps/v1
    kind: Deployment
    name: spanfill
  minReplicas: 2
  maxReplicas: 10
  metrics:
    # Waits grow fast as a worker nears a full core, so scale well before that.
    - type: Resource
      resource:
        name: cpu
        target:
          type: Utilization
          averageUtilization: 60
