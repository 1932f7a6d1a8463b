apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: spanfill
spec:
  maxUnavailable: 1
  selector:
    matchLabels:
      app.kubernetes.io/name: spanfill
